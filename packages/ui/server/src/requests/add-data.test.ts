import { once } from "node:events";
import { fail } from "@pj/base";
import { Runtime } from "@pj/runtime";
import { describe, expect, test } from "vitest";
import { bytesPlugin, clientOf, codeOf, LINKS, ramp, recordingOf } from "../../test/connect.js";

const file = (name, ...bytes) => new File([Uint8Array.from(bytes)], name);
const valuesOf = async (client, path) => [...(await client.samples(path)).values];
const namesOf = async (client) => (await client.status()).datasets.map(({ name }) => name);

describe.each(LINKS)("over a %s", (link) => {
  const start = (options, gate) => clientOf(new Runtime({ plugins: [bytesPlugin(gate)] }), options, link);

  test("a file opens with progress, and another can take its place", async () => {
    const [client, progress] = [await start(), []];
    const opened = await client.open(file("a.bytes", 7, 8), { onProgress: (...step) => progress.push(step.join("/")) });
    expect(opened).toMatchObject([{ name: "a.bytes", rowCounts: [2] }]);
    expect(progress).toEqual(["1/2", "2/2"]);
    await client.open(Uint8Array.of(9), { name: "b.bytes", replaces: "a.bytes" });
    expect([await namesOf(client), await valuesOf(client, "v")]).toEqual([["a.bytes"], [9]]);
  });

  test("a refused file rejects with its code, stays in the status until dismissed, and stops no other", async () => {
    const client = await start();
    expect(await codeOf(client.open([file("a.what", 1), file("b.bytes", 2)]))).toBe("unknown-format");
    const { loads } = await client.status();
    expect(loads).toMatchObject([{ name: "a.what", failure: { code: "unknown-format" } }]);
    await client.cancelLoad(loads[0].id);
    expect(await client.status()).toMatchObject({ loads: [], datasets: [{ name: "b.bytes" }] });
    expect(await codeOf(client.open(undefined))).toBe("bad-argument");
    expect(await codeOf(client.open([file("notes.txt", 1)], { folder: "logs" }))).toBe("unknown-format");
  });

  test("a file is read again with other options, which last until others are given", async () => {
    const plugin = bytesPlugin();
    const units = [];
    const readFile = (source, view, options) => {
      units.push([options.timeUnit, options.timeZone]);
      return options.timeUnit ? plugin.readFile(source, view, options) : fail("bad-time", "pass `timeUnit`");
    };
    const client = await clientOf(new Runtime({ plugins: [{ ...plugin, readFile }] }), {}, link);
    expect(await codeOf(client.open(file("a.bytes", 7), { timeZone: "UTC" }))).toBe("bad-time");
    const [{ id, canRetry }] = (await client.status()).loads;
    await client.retryLoad(id, { options: { timeUnit: "ms" } });
    await client.reload("a.bytes");
    await client.reload("a.bytes", { options: { timeUnit: "us", timeZone: undefined } });
    expect(units).toEqual([undefined, "ms", "ms", "us"].map((unit) => [unit, "UTC"]));
    expect([canRetry, (await client.status()).loads, await valuesOf(client, "v")]).toEqual([true, [], [7]]);
    expect(await codeOf(client.retryLoad(id))).toBe("bad-argument");
  });

  test("a signal stops a load on the server, and leaves nothing", async () => {
    const [client, stop] = [await start({}, (signal) => once(signal, "abort")), new AbortController()];
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    expect(await codeOf(client.open(file("a.bytes", 1, 2), options))).toBe("cancelled");
    await expect.poll(() => client.status()).toMatchObject({ loads: [], datasets: [] });
  });

  test("a path or URL is opened only if the owner gives it", async () => {
    const closed = await start();
    for (const address of ["package.json", import.meta.url]) expect(await codeOf(closed.open(address))).toBe("refused");
    let count = 0;
    const openAddress = (address) => (address === "good" ? recordingOf("log", { t: ramp(++count) }) : undefined);
    const client = await start({ openAddress });
    expect(await codeOf(client.open("bad"))).toBe("refused");
    await client.open("good");
    await client.reload("log");
    expect(await valuesOf(client, "v")).toEqual([2]);
  });

  test("rows and columns of a page's own keep their types, and calls keep their order", async () => {
    const client = await start();
    void client.appendRows("t", [
      { time: 2n, $: 2.5, mode: "b" },
      { time: 1n, $: NaN, mode: undefined },
    ]);
    const columns = { small: Int16Array.of(-3, 4), big: BigUint64Array.of(1n, 2n ** 63n), mode: ["x", "y"] };
    void client.appendColumns("c", BigInt64Array.of(1n, 2n), columns, { dataset: "other" });
    expect([await valuesOf(client, "t/$"), await valuesOf(client, "t/mode")]).toEqual([[NaN, 2.5], ["b"]]);
    for (const [name, values] of Object.entries(columns))
      expect((await client.samples(`c/${name}`)).values).toEqual(values);
    expect(await namesOf(client)).toEqual(["page", "other"]);
  });

  test("rows that cannot be stored are refused by name", async () => {
    const client = await start();
    await expect(client.appendRows("t", [{ time: 5, v: 1 }])).rejects.toThrow(/rows\.0\.time.*bigint/);
    expect(await codeOf(client.appendRows("t", [{ time: 5n, v: { x: 1 } }]))).toBe("bad-argument");
    expect(await codeOf(client.appendColumns("t", BigInt64Array.of(1n), { v: new Float64Array(2) }))).toBe(
      "length-mismatch",
    );
  });

  test("a read-only server changes nothing, and a full one takes no more", async () => {
    const [reader, row] = [await start({ readOnly: true }), [{ time: 0n, v: 1 }]];
    for (const call of [reader.open(file("a.bytes", 1)), reader.appendRows("t", row), reader.derive("a", "1")].map(
      codeOf,
    ))
      expect(await call).toBe("refused");
    expect(await reader.listSeries()).toEqual([]);
    const client = await start({ maxAddedBytes: 1 });
    await client.appendRows("t", row);
    expect([await codeOf(client.appendRows("t", row)), await codeOf(client.open(file("a.bytes", 1)))]).toEqual([
      "limit",
      "limit",
    ]);
    await client.remove("page");
    await client.appendRows("t", row);
  });

  test("an export is a stream of the chosen range, and its failure errors that", async () => {
    const client = await start();
    await client.open(file("a.bytes", 7, 8, 9));
    expect(await new Response(client.export("lines", ["v"], { min: 1n, max: 2n })).text()).toBe("t/v\n1,8\n2,9");
    expect(await new Response(client.export("lines")).text()).toBe("t/v\n0,7\n1,8\n2,9");
    expect(await codeOf(client.export("pdf").getReader().read())).toBe("unknown-format");
    expect(await codeOf(client.export("lines", ["none"]).getReader().read())).toBe("unknown-series");
    const stop = new AbortController();
    const stream = client.export("lines", undefined, undefined, stop);
    stop.abort();
    expect(await codeOf(stream.pipeTo(new WritableStream()))).toBe("cancelled");
  });
});

test("columns are copied unless they are handed over", async () => {
  const [client, times, v] = [await clientOf(), BigInt64Array.of(1n), Float64Array.of(5)];
  await client.appendColumns("t", times, { v });
  expect(v.length).toBe(1);
  await client.appendColumns("t", times, { v }, { transfer: true });
  expect([v.length, await valuesOf(client, "v")]).toEqual([0, [5, 5]]);
});
