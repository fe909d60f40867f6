import { type PrimitiveType, type Transform, unwrap } from "@pj/base";
import { describe, expect, test } from "vitest";
import { createWorkbench } from "../test/workbench.js";
import { createBuiltIn, planDefinitions } from "./index.js";

const failure = (code) => ({ ok: false, error: { code } });
const ramp = (start, end) => Array.from({ length: end - start }, (_, i) => [(start + i) * 10, 1]);

/** A running sum of its inputs, which counts the samples that it is given. */
function createSum(canSave: boolean) {
  let sum = 0;
  const transform: Transform & { calls: number } = {
    calls: 0,
    outputs: [{ path: "value", type: "float64" }],
    reset: () => void (sum = 0),
    process(time, values, output) {
      this.calls++;
      output.emit(time, [(sum = values.reduce<number>((all, value) => all + Number(value), sum))]);
    },
  };
  const saveState =
    (saved = sum) =>
    () =>
      void (sum = saved);
  return canSave ? Object.assign(transform, { saveState }) : transform;
}

describe("scheduling", () => {
  test("handles only new rows, and rewinds only about as far as a late one", () => {
    const { field, write, derived, read } = createWorkbench();
    const [x, sum] = [field("x"), createSum(true)];
    const { topic } = unwrap(derived.addSisoTransform(x, sum, { name: "sum" }));
    for (const rows of [ramp(0, 30_000), ramp(30_000, 30_010)]) {
      write(x, rows);
      expect(derived.scheduleAll()).toEqual([topic]);
    }
    expect([derived.scheduleAll(), sum.calls]).toEqual([[], 30_010]);
    write(x, [[290_005, 1000]]);
    derived.scheduleAll();
    expect(sum.calls - 30_010).toBeLessThan(1011 + 4096);
    expect(read("sum").at(-1)).toEqual([300_090n, 31_010]);
  });

  test("scheduleActive runs those nodes and all upstream, and the rest catch up later", () => {
    const { field, write, derived, read, define, engine } = createWorkbench();
    const x = field("x");
    define("b = {a} + 1", "a = {x} * 2", "idle = sample_count({x}, 9)");
    write(x, [
      [1, 1],
      [2, 2],
    ]);
    const [a, b] = derived.listNodes();
    expect(derived.topologicalOrder().map((id) => unwrap(derived.getNode(id)).name)).toEqual(["a", "b", "idle"]);
    expect(unwrap(derived.scheduleActive([b!.id]))).toEqual([a!.topic, b!.topic]);
    expect([read("b"), read("idle")]).toEqual([
      [
        [1n, 3],
        [2n, 5],
      ],
      [],
    ]);
    engine.evictBefore(2n);
    derived.scheduleAll();
    expect(read("idle")).toEqual([[2n, 2]]);
  });

  test("recomputeBatch starts afresh from the retained rows, and readers follow", () => {
    const { field, write, derived, read, define, engine } = createWorkbench();
    write(field("x"), ramp(0, 4));
    define("count = 1 * sample_count({x}, 9)", "twice = 2 * {count}");
    derived.scheduleAll();
    engine.evictBefore(30n);
    derived.scheduleAll();
    expect(read("twice")).toEqual([[30n, 8]]);
    unwrap(derived.recomputeBatch(derived.topologicalOrder()[0]!));
    expect(read("twice")).toEqual([[30n, 2]]);
  });

  test("rows that are evicted unseen are reported", () => {
    const { field, write, derived, define, engine, warnings } = createWorkbench();
    const x = field("x");
    define("y = integral({x})");
    write(x, ramp(0, 4));
    engine.evictBefore(20n);
    derived.scheduleAll();
    expect(warnings()).toEqual([["input-evicted", 1]]);
  });

  test("a replay counts no warning twice", () => {
    const { field, write, derived, define, warnings } = createWorkbench();
    const x = field("x", "int64");
    define("y = {x} / 2");
    for (const time of [5, 9, 7, 1]) {
      write(x, [[time, 2n ** 60n + 1n]]);
      derived.scheduleAll();
    }
    expect(warnings()).toEqual([["precision-lost", 4]]);
  });

  test("a silent input does not make a node hold on to the other's evicted rows for ever", () => {
    const { field, write, derived, engine, read, warnings } = createWorkbench();
    const [busy, silent, sum] = [field("busy"), field("silent"), createSum(true)];
    write(silent, [[0, 0]]);
    unwrap(derived.addMimoTransform([busy, silent], sum, { name: "sum", join: { mode: "previous" } }));
    write(busy, ramp(0, 80_000));
    derived.scheduleAll();
    engine.enforceRetention(10n);
    derived.scheduleAll();
    write(silent, [[1, 0]]);
    derived.scheduleAll();
    expect(sum.calls - 80_000).toBeLessThan(70_000);
    expect([read("sum").at(-1), warnings()]).toEqual([[799_990n, 80_000], [["late-rows", 1]]]);
  });
});

describe("a transform that cannot save its state", () => {
  function setUp(inputCount) {
    const bench = createWorkbench();
    const [fields, sum] = [["a", "b"].slice(0, inputCount).map((name) => bench.field(name)), createSum(false)];
    unwrap(bench.derived.addMimoTransform(fields, sum, { name: "sum", join: { mode: "nearest" } }));
    const commit = (input, rows, liveNowMs?) => {
      bench.write(fields[input]!, rows);
      bench.derived.scheduleAll({ liveNowMs });
    };
    return { ...bench, sum, commit };
  }

  test("skips and counts late rows once input has been evicted", () => {
    const { commit, engine, read, warnings } = setUp(1);
    commit(0, ramp(0, 4));
    engine.evictBefore(20n);
    commit(0, [
      [21, 100],
      [22, 100],
      [40, 1],
    ]);
    expect([read("sum"), warnings()]).toEqual([
      [
        [20n, 3],
        [30n, 4],
        [40n, 5],
      ],
      [["late-rows", 2]],
    ]);
  });

  test("does not replay for another row at the newest time", () => {
    const { commit, read, sum } = setUp(1);
    for (const time of [1, 2, 2, 2]) commit(0, [[time, 1]]);
    expect([read("sum").at(-1), sum.calls]).toEqual([[2n, 4], 4]);
  });

  test("waits on live data for an input that lags, but not for ever", () => {
    const { commit, read, sum } = setUp(2);
    commit(1, [[0, 0]], 0);
    commit(0, ramp(0, 3), 0);
    expect(read("sum")).toHaveLength(1);
    commit(1, [[21, 100]], 100);
    expect([read("sum").at(-1), sum.calls]).toEqual([[20n, 103], 3]);
    commit(0, [[30, 1]], 200);
    commit(0, [[40, 1]], 2199);
    expect(read("sum")).toHaveLength(3);
    commit(0, [], 2200);
    expect(read("sum")).toHaveLength(4);
    commit(0, []);
    expect([read("sum").length, sum.calls]).toEqual([5, 5]);
  });
});

describe("changing inputs", () => {
  function reload({ engine, dataset, derived }, path, type: PrimitiveType, rows) {
    const fresh = createWorkbench();
    fresh.write(fresh.field(path, type), rows);
    const keep = derived.listNodes().map(({ topic }) => topic);
    unwrap(engine.replaceDatasetFrom(dataset, fresh.engine, fresh.dataset, { keep }));
    derived.scheduleAll();
  }

  test("a reload or a clear recomputes, below the old floor too", () => {
    const bench = createWorkbench();
    bench.write(bench.field("x"), ramp(5, 8));
    bench.define("a = sample_count({x}, 9)", "b = {a} + scale({x}, 10)");
    bench.derived.scheduleAll();
    bench.engine.evictBefore(60n);
    reload(bench, "x", "float64", [[1, 2]]);
    expect(bench.read("b")).toEqual([[1n, 21]]);
    bench.engine.clearDatasetChunks(bench.dataset);
    bench.write(bench.field("x"), [[0, 3]]);
    bench.derived.scheduleAll();
    expect(bench.read("b")).toEqual([[0n, 31]]);
  });

  test("a node that loses its input fails and empties, and define ties it anew", () => {
    const bench = createWorkbench();
    bench.write(bench.field("x"), [[1, 1]]);
    const plan = bench.define("a = {x} + 1", "b = {a} * 2");
    bench.derived.scheduleAll();
    reload(bench, "x", "int64", [[2, 5n]]);
    expect([bench.derived.listNodes()[0]!.failure?.code, bench.read("b")]).toEqual(["series-gone", []]);
    unwrap(bench.derived.define(plan, bench.resolve));
    bench.derived.scheduleAll();
    expect(bench.read("b")).toEqual([[2n, 12n]]);
  });

  test("a definition waits until its field appears", () => {
    const { derived, resolve, field, write, read } = createWorkbench();
    const plan = unwrap(planDefinitions(["b = {a} * 2", { name: "a", inputs: ["x"], transform: createSum(false) }]));
    expect(unwrap(derived.define(plan, resolve))).toMatchObject({
      nodes: { size: 0 },
      unresolved: [{ name: "a", path: "x" }],
    });
    write(field("x"), [[1, 4]]);
    expect(unwrap(derived.define(plan, resolve))).toMatchObject({ nodes: { size: 2 }, unresolved: [] });
    derived.scheduleAll();
    expect(read("b")).toEqual([[1n, 8]]);
  });

  test("time domains join on display time, and a new offset recomputes", () => {
    const { engine, reader, derived, field, write, read, define } = createWorkbench();
    const other = unwrap(engine.createDataset({ name: "other" }));
    write(field("a"), [
      [0, 1],
      [10, 2],
    ]);
    write(field("b", "float64", other), [
      [1000, 10],
      [1010, 20],
    ]);
    define("sum = {a} + scale({b})", "back = {b} + {a}");
    const shift = (offsetNs) => {
      unwrap(engine.setDisplayOffset(unwrap(reader.getDataset(other)).timeDomain, offsetNs));
      derived.scheduleAll();
      return [read("sum"), read("back")];
    };
    expect(shift(1000n)).toEqual([
      [
        [0n, 11],
        [10n, 22],
      ],
      [
        [1000n, 11],
        [1010n, 22],
      ],
    ]);
    expect(shift(1010n)).toEqual([
      [
        [0n, 21],
        [10n, 22],
      ],
      [
        [1010n, 21],
        [1020n, 22],
      ],
    ]);
  });
});

describe("refusals and failures", () => {
  test("a taken name, a bad join or an unknown field is refused, and leaves no topic", () => {
    const { derived, field, reader, dataset } = createWorkbench();
    const [x, text] = [field("x"), field("text", "string")];
    const add = (inputs, options) => derived.addMimoTransform(inputs, createSum(true), options);
    expect(add([x], { name: "x" })).toMatchObject(failure("duplicate-name"));
    expect(add([x, text], { name: "y", join: { mode: "linear" } })).toMatchObject(failure("bad-argument"));
    expect(add([], { name: "y" })).toMatchObject(failure("bad-argument"));
    expect(add([{ ...x, id: 9 }], { name: "y" })).toMatchObject(failure("unknown-field"));
    expect(unwrap(reader.listTopics(dataset))).toHaveLength(2);
  });

  test("a node is removed only after its readers, and frees its name", () => {
    const { derived, field, define } = createWorkbench();
    const x = field("x");
    define("a = {x}", "b = {a}");
    const [a, b] = derived.topologicalOrder();
    expect(derived.removeNode(a!)).toMatchObject(failure("node-in-use"));
    for (const id of [b!, a!]) unwrap(derived.removeNode(id));
    expect(derived.removeNode(a!)).toMatchObject(failure("unknown-node"));
    expect(derived.addSisoTransform(x, unwrap(createBuiltIn("abs")), { name: "a" }).ok).toBe(true);
  });

  test.each([
    [() => JSON.parse("{"), /JSON/],
    [(output) => output.emit(2, [1]), /as an int64 bigint/],
    [(output) => output.emit(2n, [1, 2]), /declares 1 outputs, but gave 2/],
    [(output) => output.emit(2n, [300]), /holds 0 to 255/],
  ])("a transform that goes wrong fails its node with the cause, and the others run on (%#)", (misbehave, cause) => {
    const { derived, field, write, read, define } = createWorkbench();
    const transform: Transform = {
      outputs: [{ path: "value", type: "uint8" }],
      reset() {},
      process: (time, values, output) => (time === 2n ? misbehave(output) : output.emit(time, values)),
    };
    const x = field("x");
    define({ name: "bad", inputs: ["x"], transform }, "good = {x}");
    for (const time of [1, 2, 3]) {
      write(x, [[time, 1]]);
      derived.scheduleAll();
    }
    expect(derived.listNodes().map((node) => node.failure)).toEqual([
      { code: "transform-failed", message: expect.stringMatching(cause) },
      undefined,
    ]);
    expect([read("bad").length, read("good").length]).toEqual([1, 3]);
  });
});
