import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CONTRACT_VERSION, OK, ok } from "@pj/base";
import { exportInputsToFolder } from "@pj/inputs/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { contentsOf } from "../../test/bytes.js";
import { BUILDERS, steady } from "../../test/lazy-files.js";
import { createRuntime, exportToFolder, open } from "./index.js";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "pj-folder-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe("of recordings", () => {
  test("the files appear together, and a cancelled export leaves nothing", async () => {
    const home = scratch();
    writeFileSync(join(home, "run.ulg"), BUILDERS.ulg(steady(30)));
    const write = (signal?) => exportToFolder(join(home, "run.ulg"), join(home, "out"), { signal });
    await expect(write(AbortSignal.abort())).rejects.toMatchObject({ code: "cancelled" });
    expect(readdirSync(home)).toEqual(["run.ulg"]);
    expect([await write(), readdirSync(join(home, "out"))]).toEqual(Array(2).fill(["a.csv", "b.csv", "c.csv"]));
  });

  test("no file replaces an input", async () => {
    const home = scratch();
    writeFileSync(join(home, "a.csv"), "t,x\n0,1\n");
    await expect(exportToFolder(join(home, "a.csv"), home)).rejects.toThrow(/input/);
    expect([readdirSync(home), readFileSync(join(home, "a.csv"), "utf8")]).toEqual([["a.csv"], "t,x\n0,1\n"]);
  });
});

describe("of a live source", () => {
  async function sink(folder, options = {}) {
    let view;
    let end;
    const openStream = async (_, given) => {
      view = given;
      return ok({ ended: new Promise((resolve) => (end = resolve)), close: async () => end(OK) });
    };
    const manifest = { name: "script", contractVersion: CONTRACT_VERSION, schemes: ["test"] };
    const runtime = createRuntime({ plugins: [{ manifest, openStream }] });
    const stop = new AbortController();
    const done = exportInputsToFolder(runtime, ["test://"], folder, { timeUnit: "s", signal: stop.signal, ...options });
    await vi.waitUntil(() => view);
    const send = (topic, row) =>
      view.deliver({ topic, encoding: "json" }, { time: 0n, payload: Buffer.from(JSON.stringify(row)) });
    return { runtime, send, sync: () => view.sync(false), done, stop: () => (stop.abort(), done) };
  }

  test("rows are in their files before it ends, and are not kept; a new column starts a part", async () => {
    const folder = scratch();
    const { runtime, send, sync, stop } = await sink(folder);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    send("/pumps", { time: 1, rpm: 10 });
    send("valves", { time: 1, open: true });
    expect([await sync(), read("pumps.csv")]).toEqual([true, "time,rpm\n1.000000000,10\n"]);
    send("/pumps", { time: 2, bar: 3 });
    await sync();
    send("/pumps", { time: 3, rpm: 30 });
    expect(await stop()).toEqual(["pumps.csv", "valves.csv", "pumps.2.csv"]);
    expect(read("pumps.2.csv")).toBe("time,rpm,bar\n2.000000000,,3\n3.000000000,30,\n");
    expect(runtime.listSeries()).toEqual([]);
  });

  test("Parquet is not called safe, or given its name, until it is finished", async () => {
    const folder = scratch();
    const { send, sync, stop } = await sink(folder, { format: "parquet" });
    send("a", { time: 1, x: 1.5 });
    expect([await sync(), readdirSync(folder)]).toEqual([false, [".a.parquet.part"]]);
    await stop();
    expect(contentsOf(await open(folder))).toEqual([{ "a/x": [[1000, 1.5]] }]);
  });

  test("a second run adds files, and JSON Lines needs no parts", async () => {
    const folder = scratch();
    for (const time of [1, 2]) {
      const { send, sync, stop } = await sink(folder, { format: "jsonl", splitBy: "id", topics: ["a/7"] });
      send("a", { time, id: 7, x: 1 });
      await sync();
      send("a", { time, id: 7, y: 2 });
      send("a", { time, id: 8, y: 2 });
      await stop();
    }
    const lines = readdirSync(folder).map((name) => [
      name,
      readFileSync(join(folder, name), "utf8").split("\n").length - 1,
    ]);
    expect(Object.fromEntries(lines)).toEqual({ "a_7.jsonl": 2, "a_7.2.jsonl": 2 });
  });

  test("a file that cannot be written ends it with the cause, and nothing is called safe", async () => {
    const folder = scratch();
    const { send, sync, done } = await sink(folder);
    send("a", { time: 1, x: 1 });
    await sync();
    rmSync(join(folder, "a.csv"));
    mkdirSync(join(folder, "a.csv"));
    send("a", { time: 2, x: 1 });
    const outcomes = await Promise.all([sync(), done.catch(({ code }) => code)]);
    expect(outcomes).toEqual([false, "write-failed"]);
  });

  test("with a derived series, it writes at the end", async () => {
    const { send, stop } = await sink(scratch(), { derive: ["d = 2 * {a/x}"] });
    send("a", { time: 1, x: 1 });
    expect(await stop()).toEqual(["a.csv", "d.csv"]);
  });
});
