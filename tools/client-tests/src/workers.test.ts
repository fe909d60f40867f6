import { CHROMIUM, launchChromium } from "@pj/chromium";
import { Runtime } from "@pj/runtime";
import { mount } from "@pj/server/node";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { buildPage } from "./pages.js";

/** A ULog with one row: `battery/volts` is 16.5. */
function tinyUlog() {
  const record = (type, body) => Buffer.concat([Buffer.from([body.length, 0]), Buffer.from(type), Buffer.from(body)]);
  const row = Buffer.alloc(14);
  row.writeBigUInt64LE(5n, 2);
  row.writeFloatLE(16.5, 10);
  const records = [
    record("F", "battery:uint64_t timestamp;float volts;"),
    record("A", "\0\0\0battery"),
    record("D", row),
  ];
  return Array.from(Buffer.concat([Buffer.from("ULog\x01\x12\x35\x01".padEnd(16, "\0")), ...records]));
}

describe.skipIf(!CHROMIUM && process.env.CI !== "true" && process.env.PJ_REQUIRE_TOOLS !== "1")("in Chromium", () => {
  let browser;
  beforeAll(async () => (browser = await launchChromium()));
  afterAll(() => browser?.close());

  async function visit(name, bundler) {
    const [built, page, faults] = [await buildPage(name, bundler), await browser.newPage(), []];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await page.close();
      built.close();
      expect(faults).toEqual([]);
    });
    await page.goto(built.url);
    return { built, page };
  }

  test.each(["vite", "esbuild", "webpack"])(
    "the ready worker opens files and URLs, and runs Lua, under %s",
    async (bundler) => {
      const { built, page } = await visit("ready", bundler);
      built.files.set("/run.csv", Buffer.from("time,amps\n0,2\n1,4\n"));
      const outcome = await page.evaluate(async (bytes) => {
        const client = await openClient(createWorker());
        await client.open(new File([Uint8Array.from(bytes)], "flight.ulg"));
        await client.open("run.csv");
        const script = 'inputs = { "amps" }\nfunction calc(time, value) return 10 * value end';
        await client.derive("tenfold", script, { language: "lua" });
        const parquet = await new Response(client.export("parquet", ["amps"])).blob();
        await client.open(parquet, { name: "again.parquet" });
        const summaries = await client.statisticsOfEach(["volts", "run:tenfold", "again:amps"]);
        return summaries.map((summary) => summary?.max);
      }, tinyUlog());
      expect(outcome).toEqual([16.5, 40, 4]);
    },
  );

  test.each(["vite", "esbuild", "webpack"])(
    "a worker with only ULog reads that, and has no other format, under %s",
    async (bundler) => {
      const { built, page } = await visit("ulog", bundler);
      const outcome = await page.evaluate(async (bytes) => {
        const client = await openClient(createWorker());
        await client.open(new File([Uint8Array.from(bytes)], "flight.ulg"));
        const refused = await client.open(new File(["time,v\n0,1\n"], "a.csv")).catch(({ code }) => code);
        return [(await client.statistics("battery/volts")).max, refused];
      }, tinyUlog());
      expect(outcome).toEqual([16.5, "unknown-format"]);
      expect(Buffer.concat([...built.files.values()]).toString()).not.toMatch(
        /"(PAR1|ARROW1)"|#ROSBAG|MCAP0|glue\.wasm/,
      );
    },
  );

  test("a worker that is ended, ends itself or does not load rejects what waits", async () => {
    const { built, page } = await visit("ulog", "vite");
    const script = [...built.files.keys()].find((path) => path.includes("worker"));
    const codes = await page.evaluate(async (path) => {
      const quitter = `importScripts("${location.origin}${path}"); addEventListener("message", ({ data }) => data === "quit" && close())`;
      const waitOn = async (worker, end) => {
        const client = await openClient(worker);
        const waiting = client.call("status", { after: (await client.status()).version });
        end(worker);
        return waiting;
      };
      const calls = [
        waitOn(createWorker(), (worker) => worker.terminate()),
        waitOn(new Worker(URL.createObjectURL(new Blob([quitter]))), (worker) => worker.postMessage("quit")),
        openClient(new Worker("missing.js")),
      ];
      return Promise.all(
        calls.map((call) => call.catch(({ code, message }) => `${code}: ${/\((.*)\)/.exec(message)[1]}`)),
      );
    }, script);
    expect(codes).toEqual([
      "disconnected: its worker was ended",
      "disconnected: its worker has ended",
      "disconnected: its script did not load",
    ]);
  });

  test("a page reaches a runtime on its own server by a cookie, and is told when it may not", async () => {
    const { built, page } = await visit("ulog", "vite");
    const authorize = ({ headers }) => headers.cookie === "user=pilot";
    const mounted = mount(new Runtime(), built.server, { path: "/pj", authorize });
    onTestFinished(() => mounted.close());
    const outcome = await page.evaluate(async () => {
      const refused = await openClient("/pj").catch(({ code }) => code);
      document.cookie = "user=pilot";
      const client = await openClient("/pj");
      await client.appendColumns("t", BigInt64Array.of(1n, 2n), { v: Float32Array.of(3, 4) });
      return [refused, [...(await client.decimate("v", undefined, 10)).doubles]];
    });
    expect(outcome).toEqual(["refused", [3, 4]]);
  });
});
