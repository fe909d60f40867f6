// Builds the example pages from the tarballs, and uses each in Chromium.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import zstd from "@foxglove/wasm-zstd";
import { McapWriter, TempBuffer } from "@mcap/core";
import { launchChromium } from "@pj/chromium";
import { WebSocketServer } from "ws";
import { builtByEsbuild, builtByVite, builtByWebpack, serveFolder, underViteDev } from "./bundlers.js";
import { drive, dropFile, eventually, expectLegend, expectLine } from "./page-probes.js";

const MOST_LINES = 20;

/** Up for half of the way, and then half as far down. */
const peak = (share) => (share < 0.5 ? 2 * share : 1.5 - share);
const along = (shape) => [0.05, 0.25, 0.5, 0.75, 0.95].map((share) => [share, shape(share)]);

/** An MCAP with zstd chunks, in which `volts` goes from 12 up to 16 and down to 14. */
async function zstdMcap() {
  await zstd.isLoaded;
  const writable = new TempBuffer();
  const compressChunk = (data) => ({ compression: "zstd", compressedData: zstd.compress(data, 3) });
  const writer = new McapWriter({ writable, compressChunk });
  await writer.start({ profile: "", library: "install check" });
  const channel = { topic: "battery", schemaId: 0, messageEncoding: "json", metadata: new Map() };
  const channelId = await writer.registerChannel(channel);
  for (let sequence = 0; sequence <= 5000; sequence++) {
    const data = Buffer.from(JSON.stringify({ volts: 12 + 4 * peak(sequence / 5000) }));
    const logTime = BigInt(sequence) * 2_000_000n;
    await writer.addMessage({ channelId, sequence, logTime, publishTime: logTime, data });
  }
  await writer.end();
  return writable.get();
}

async function useDropPage(page, root) {
  const plot = page.locator("pj-plot");
  const refusal = page.waitForEvent("dialog");
  await dropFile(page, join(root, "notes.bin"));
  assert.match((await refusal).message(), /notes\.bin/);
  await (await refusal).dismiss();

  await dropFile(page, join(root, "flight.mcap"));
  await expectLegend(plot, [["battery/volts", "14"]]);
  await expectLine(plot, along(peak));

  const script = 'inputs = { "volts" }\nfunction calc(time, volts) return 16 - volts end';
  await plot.evaluate(({ client }, source) => client.derive("sag", source, { language: "lua" }), script);
  const field = (name) => page.getByRole("treeitem", { name }).last();
  await field(/sag/).click();
  await field(/volts/).click();
  await eventually(async () => assert.deepEqual(await plot.locator("output").allTextContents(), ["2"]));
  await expectLine(
    plot,
    along((share) => 1 - peak(share)),
  );

  // Its clock is decades from the first log's, and it lasts twice as long.
  await dropFile(page, join(root, "later.csv"));
  await field(/later\.csv/).waitFor();
  await eventually(async () => {
    assert.deepEqual(await plot.evaluate(({ timeline }) => timeline.range), { min: 0n, max: 20_000_000_000n });
  });
}

async function useDashboard(page) {
  const tile = async (name) => (await page.getByRole("region", { name }).innerText()).replaceAll(/\s+/g, " ");
  await eventually(async () => assert.match(await tile("Voltage"), /^Voltage 1\d\.\d V 1\d\.\d to 16\.8 in view$/));

  const rig = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  try {
    await once(rig, "listening");
    const connected = once(rig, "connection", { signal: AbortSignal.timeout(60_000) });
    await page.getByLabel("Source").fill(`ws://127.0.0.1:${rig.address().port}`);
    await page.getByRole("button", { name: "Connect" }).click();
    const [socket] = await connected;
    const send = (second, altitude) =>
      socket.send(JSON.stringify({ timestamp: 1_750_000_000 + second, altitude, voltage_v: 15.5, current_a: 7 }));
    for (let i = 0; i <= 200; i++) send(i / 10, 100 * peak(i / 200));
    await eventually(async () => assert.equal(await tile("Altitude"), "Altitude 50.0 m 0.0 to 100.0 in view"));
    await expectLine(page.locator("pj-plot").first(), along(peak));
    await expectLegend(page.locator("pj-plot").last(), [
      ["voltage_v", "15.5"],
      ["current_a", "7"],
    ]);

    await page.getByRole("button", { name: "Pause" }).click();
    await page.getByRole("button", { name: "Resume" }).waitFor();
    send(20.1, 120);
    await page.getByRole("button", { name: "Resume" }).click();
    await eventually(async () => assert.equal(await tile("Altitude"), "Altitude 120.0 m 0.0 to 120.0 in view"));
    // The worker of the simulated flight has ended, and StrictMode has added none.
    await eventually(() => assert.deepEqual([page.workers().length, rig.clients.size], [1, 1]));
  } finally {
    // Its connection ends with the page.
    rig.close();
  }
}

async function useOwnRows(page) {
  const [motor, error] = await page.locator("pj-plot").all();
  const expectSettled = (speed) =>
    expectLegend(motor, [
      ["motor/target", speed],
      ["motor/speed", speed],
    ]);
  await expectSettled("40");
  await page.getByRole("slider").fill("90");
  await expectSettled("90");
  await expectLegend(error, [["error", "0"]]);
  // The speed starts at 0, and overshoots the step of 50 by 12, so all of the data ends at 90 of 102.
  await motor.evaluate(({ timeline }) => timeline.show(timeline.dataRange));
  await expectLine(motor, [[0.99, 90 / 102]]);
}

async function writeLogs(root) {
  writeFileSync(join(root, "flight.mcap"), await zstdMcap());
  writeFileSync(join(root, "later.csv"), "timestamp,amps\n1750000000,1\n1750000020,2\n");
  writeFileSync(join(root, "notes.bin"), Uint8Array.of(0, 1, 2, 3));
}

/** Uses a copy of drop-a-log that has been installed, and built into its `dist`. */
export async function checkDropPage(root) {
  await writeLogs(root);
  const browser = await launchChromium();
  try {
    await drive(browser, await serveFolder(root, "dist"), "drop-a-log", (page) => useDropPage(page, root));
  } finally {
    await browser.close();
  }
}

/** Uses each page of a folder that `installExamples` has made, and tells of each that works. */
export async function checkExamples(root) {
  const sources = ["index.html", "main.js"].map((name) => readFileSync(join(root, "drop-a-log", name), "utf8"));
  const lineCount = sources.join("").trimEnd().split("\n").length;
  assert.ok(lineCount <= MOST_LINES, `drop-a-log has ${lineCount} lines`);
  const guide = readFileSync(new URL("../../docs/client.md", import.meta.url), "utf8");
  for (const source of sources) assert.ok(guide.includes(source), "docs/client.md does not show drop-a-log as it is");

  await writeLogs(root);
  const runs = [
    { name: "drop-a-log", use: useDropPage, ways: [builtByVite, underViteDev, builtByEsbuild, builtByWebpack] },
    // StrictMode does its work only in development.
    { name: "react-dashboard", use: useDashboard, ways: [builtByVite, underViteDev] },
    { name: "own-rows", use: useOwnRows, ways: [builtByVite] },
  ];
  const browser = await launchChromium();
  try {
    for (const { name, use, ways } of runs)
      for (const serve of ways) {
        await drive(browser, await serve(join(root, name)), `${name}-${serve.name}`, (page) => use(page, root));
        console.log(`${name} works: ${serve.name}`);
      }
  } finally {
    await browser.close();
  }
}
