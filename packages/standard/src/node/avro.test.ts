import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { record as recordTo } from "@pj/recorder";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { container, framed, record, startRegistry } from "../../../encodings/avro/test/registry.js";
import { damaged } from "../../../format-kit/test/damaged.js";
import { fieldsOf, messagesSource, rowsOf, warningsOf } from "../../test/live-rows.js";
import { createRuntime, open } from "./index.js";

const AT = { type: "long", logicalType: "timestamp-micros" };
const V1 = record("Pump", { at: AT, rpm: "int" });
const V2 = record("Pump", { at: AT, rpm: "int", bar: "double" });
const START_US = 1_750_000_000_000_000n;
const pump = (i) => ({ at: START_US + BigInt(i), rpm: i, bar: i / 2 });

function scratch(name) {
  const folder = mkdtempSync(join(tmpdir(), "pj-avro-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

async function connect(messages, registryUrl) {
  const runtime = createRuntime({ plugins: [messagesSource(messages)] });
  return { runtime, session: await runtime.connect(`messages://?registry=${registryUrl}`, { encoding: "avro" }) };
}

describe("with a registry", () => {
  test("a schema may change in mid-stream, each is fetched once, and a journal opens without them", async () => {
    const registry = await startRegistry({ 1: V1, 2: V2 }, "me:a+b/c");
    const url = registry.url.replace("//", "//me:a+b%252Fc@");
    const messages = [1, 1, 2, 1, 2].map((id, i) => framed(id, id === 1 ? V1 : V2, pump(i)));
    const { runtime, session } = await connect(messages, url);
    await session.ended;
    expect(fieldsOf(runtime, "in")).toEqual([
      { rpm: 0 },
      { rpm: 1 },
      { rpm: 2, bar: 1 },
      { rpm: 3 },
      { rpm: 4, bar: 2 },
    ]);
    expect(rowsOf(runtime, "in")[4].time).toBe((START_US + 4n) * 1000n);
    expect([registry.requests.length, warningsOf(runtime), runtime.datasets[0].name]).toEqual([2, [], "messages"]);
    const journal = scratch("run");
    const recorder = createRuntime({ plugins: [messagesSource(messages)] });
    await recordTo(recorder, [`messages://?registry=${url}`], journal, { encoding: "avro" });
    registry.isDown = true;
    expect(rowsOf(await open(journal), "in")).toEqual(rowsOf(runtime, "in"));
  });

  test("schemas that others refer to are fetched too", async () => {
    const point = record("geo.Point", { x: "double" });
    const registry = await startRegistry({
      1: {
        schema: record("geo.Line", { a: "Point", b: "geo.Point" }),
        references: [{ name: "geo.Point", subject: "p", version: 3 }],
      },
      "/subjects/p/versions/3": point,
    });
    const message = framed(1, record("geo.Line", { a: point, b: "Point" }), { a: { x: 1 }, b: { x: 2 } });
    const { runtime, session } = await connect([message], registry.url);
    await session.ended;
    expect(fieldsOf(runtime, "in")).toEqual([{ "a.x": 1, "b.x": 2 }]);
  });

  test("messages wait while it is down, and closing then is an error", async () => {
    const registry = await startRegistry({ 1: V1 });
    registry.isDown = true;
    const messages = [0, 1].map((i) => framed(1, V1, pump(i)));
    const [patient, hasty] = [await connect(messages, registry.url), await connect(messages, registry.url)];
    await vi.waitFor(() =>
      expect([patient, hasty].map(({ session }) => session.state)).toEqual(
        Array(2).fill(`waiting for the registry ${registry.url} (status 503)`),
      ),
    );
    await hasty.session.close();
    expect((await hasty.session.ended).error.message).toContain("the messages that waited were not read");
    registry.isDown = false;
    await patient.session.ended;
    expect([fieldsOf(patient.runtime, "in").length, warningsOf(patient.runtime)]).toEqual([2, ["disconnected"]]);
  });

  test("an unknown id, a missing header and a cut message are counted, and the rest is read", async () => {
    const registry = await startRegistry({ 1: V1 });
    const good = framed(1, V1, pump(0));
    const { runtime, session } = await connect(
      [framed(9, V1, pump(0)), framed(9, V1, pump(1)), "{}", good.subarray(0, 8), good],
      registry.url,
    );
    await session.ended;
    expect(session.stats().warnings).toEqual({ "unknown-schema": 2, "bad-message": 2, unsupported: 1 });
    expect([fieldsOf(runtime, "in"), registry.requests.length]).toEqual([[{ rpm: 0 }], 2]);
  });

  test("a refused login, a wrong path and a missing address are errors that hold no secret", async () => {
    const { url } = await startRegistry({ 1: V1 }, "me:right");
    const failureOf = async (given) =>
      (await (await connect([framed(1, V1, pump(0))], given)).session.ended).error.message;
    expect(await failureOf(url.replace("//", "//me:s3cret@"))).toBe(
      `the registry ${url} refused the login; write ?registry=https://USER:PASSWORD@HOST`,
    );
    expect(await failureOf(`${url.replace("//", "//me:right@")}/ui`)).toContain(
      "does not answer as a schema registry does",
    );
    await expect(connect([], "")).rejects.toThrow("add ?registry=");
  });
});

describe("a container file", () => {
  const blocks = [0, 1, 2].map((block) => [pump(2 * block), pump(2 * block + 1)]);
  const load = (bytes, options) => {
    const path = scratch("pumps.avro");
    writeFileSync(path, bytes);
    return open(path, options);
  };
  const rpmOf = (runtime) => fieldsOf(runtime, "pumps").map(({ rpm }) => rpm);
  // One literal, and the checksum.
  const snappy = (bytes) => {
    const block = Buffer.concat([Buffer.of(bytes.length, (bytes.length - 1) << 2), bytes, Buffer.alloc(4)]);
    block.writeUInt32BE(crc32(bytes), block.length - 4);
    return block;
  };

  test.for([["null"], ["deflate", deflateRawSync], ["snappy", snappy]])(
    "is read with the codec %s",
    async ([codec, compress]) => {
      const runtime = await load(container(V1, blocks, codec, compress));
      expect(rowsOf(runtime, "pumps")).toEqual(
        blocks.flat().map(({ at, rpm }) => ({ time: at * 1000n, fields: { rpm } })),
      );
      expect(warningsOf(runtime)).toEqual([]);
    },
  );

  test("finds its time as a table does", async () => {
    const bytes = container(record("R", { rpm: "int" }), [[{ rpm: 7 }], [{ rpm: 5 }]]);
    const runtime = await load(bytes);
    expect([rowsOf(runtime, "pumps")[1].time, warningsOf(runtime)]).toEqual([1_000_000_000n, ["no-time-column"]]);
    const named = await load(container(V2, blocks), { timeColumn: "bar" });
    expect(rowsOf(named, "pumps")[1]).toEqual({ time: 500_000_000n, fields: { at: START_US + 1n, rpm: 1 } });
    await expect(load(bytes, { timeColumn: "missing" })).rejects.toThrow("missing");
  });

  test("gives all but a damaged block, and what lies before a cut", async () => {
    const bytes = container(V1, blocks, "snappy", snappy);
    bytes[bytes.length - 62] ^= 1;
    const flipped = await load(bytes);
    expect([rpmOf(flipped), warningsOf(flipped)]).toEqual([[0, 1, 4, 5], ["corrupt"]]);
    const cut = await load(container(V1, blocks).subarray(0, -19));
    expect([rpmOf(cut), warningsOf(cut)]).toEqual([[0, 1, 2, 3, 4], ["truncated"]]);
  });

  test("that is damaged anywhere never makes the plugin fail", async () => {
    await fc.assert(
      fc.asyncProperty(damaged(new Uint8Array(container(V2, blocks, "deflate", deflateRawSync))), async (bytes) => {
        const code = await load(bytes).then(
          () => "",
          (thrown) => thrown.code,
        );
        expect(code).toMatch(/^(|corrupt|truncated|unknown-format|unsupported|bad-schema|empty-file)$/);
      }),
    );
  });
});
