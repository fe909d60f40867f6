import { OK, unwrap } from "@pj/base";
import { Runtime } from "@pj/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Backend } from "./backend.js";
import { decodeMessage, encodeMessage } from "./protocol/wire.js";

/** A backend with a dataset `d`, whose topics have a field `v` with these samples. */
async function backendOf(topics) {
  const backend = new Backend(new Runtime());
  const write = (view) => {
    for (const [name, samples] of Object.entries(topics))
      for (const [time, value] of samples)
        unwrap(view.appendRecord(unwrap(view.ensureTopic(name)), BigInt(time), ["v"], [value]));
    return OK;
  };
  await backend.open({ name: "d", open: async () => ({ name: "d", write }) });
  return async (method, request) => unwrap(await backend.answer(method, request));
}

const ref = (topic) => ({ dataset: "d", topic, field: "v" });
const expression = (name, source) => ({ name, language: "expression", source });

test("a message comes through its encoding unchanged", () => {
  const leaf = fc.oneof(
    fc.bigInt(-(2n ** 66n), 2n ** 66n),
    fc.double(),
    fc.string(),
    fc.uint8Array(),
    fc.float64Array(),
  );
  fc.assert(
    fc.property(fc.array(fc.record({ leaf }, { noNullPrototype: true })), (message) => {
      expect(decodeMessage(encodeMessage(message))).toEqual(message);
    }),
  );
});

test("no state is lost, however brief: it has a band, or lies in one marked as mixed", async () => {
  const states = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.integer({ min: 1, max: 40 })), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(states, fc.integer({ min: 1, max: 50 }), async (runs, buckets) => {
      const samples = runs.flatMap(([state, length]) => Array(length).fill(state)).map((state, time) => [time, state]);
      const ask = await backendOf({ t: samples });
      const {
        traces: [{ seconds, labels }],
      } = await ask("traces", { series: [ref("t")], range: { min: 0n, max: BigInt(samples.length) }, buckets });
      expect(labels.length).toBeLessThanOrEqual(2 * buckets + 3);
      for (const [time, state] of samples)
        expect([state, null]).toContain(labels[seconds.findLastIndex((start) => start <= time / 1e9)]);
    }),
  );
});

test("an XY curve takes the last y at or before each x, in the range only", async () => {
  const ask = await backendOf({
    x: [
      [0, 1],
      [10, 2],
      [20, 3],
      [30, 4],
    ],
    y: [
      [5, 50],
      [20, 60],
    ],
  });
  const [curve] = await ask("xy", { series: [ref("x"), ref("y")], range: { min: 0n, max: 25n } });
  expect([[...curve.x], [...curve.y]]).toEqual([
    [1, 2, 3],
    [NaN, 50, 60],
  ]);
});

test("a cycle is refused and changes nothing, and a preview leaves nothing behind", async () => {
  const ask = await backendOf({ t: [[0, 3]] });
  await ask("setDerived", {
    specs: [expression("c", "{b} + 1"), expression("b", "{a} + 1"), expression("a", "{t/v} + 1")],
  });
  const catalog = await ask("catalog", {});
  await expect(ask("setDerived", { specs: [expression("a", "{b}"), expression("b", "{a}")] })).rejects.toMatchObject({
    code: "cycle",
  });
  const preview = await ask("preview", {
    spec: expression("a", "{t/v} * 5"),
    replaces: "a",
    range: { min: 0n, max: 9n },
  });
  expect([...preview.traces[0].values]).toEqual([15]);
  expect(await ask("catalog", {})).toEqual(catalog);
  expect(await ask("values", { series: [{ ...ref("c"), field: "value" }], times: [0n] })).toMatchObject([
    [{ value: 6 }],
  ]);
});

test.each([
  ["constructor", {}],
  ["traces", { series: [ref("t")], range: { min: 0n, max: 1n }, buckets: 1e9 }],
  ["traces", { series: Array(65).fill(ref("t")), range: { min: 0n, max: 1n }, buckets: 1 }],
  ["values", { series: [], times: [1.5] }],
])("a malformed or boundless %s request is refused", async (method, request) => {
  await expect((await backendOf({ t: [[0, 1]] }))(method, request)).rejects.toMatchObject({ code: "bad-argument" });
});
