import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { record } from "@pj/recorder";
import { expect, onTestFinished, test, vi } from "vitest";
import { ATTITUDE_1, ATTITUDE_2, frame, tlog } from "../../../encodings/mavlink/test/frames.js";
import { ramp } from "../../../formats/mdf/test/build-mdf.js";
import { fieldsOf, piecesSource, warningsOf } from "../../test/live-rows.js";
import { createRuntime, open, select } from "./index.js";

const LOG = "(1.0) can0 100#05\n(2.0) can0 100#06\n";
const DBC = 'BO_ 256 Pack: 1 X\n SG_ v : 0|8@1+ (2,0) [0|0] "V" X\n';
const FRAMES = [ATTITUDE_1, frame(253, ["\x04Low battery"]), ATTITUDE_2];

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "pj-vehicles-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return folder;
}

test("a DBC file among the inputs decodes the others, and alone is refused", async () => {
  const folder = folderOf({ "bus.txt": LOG, "pack.DBC": DBC });
  const runtime = await open([join(folder, "pack.DBC"), join(folder, "bus.txt")]);
  expect([runtime.datasets.length, fieldsOf(runtime, "Pack")]).toEqual([1, [{ v: 10 }, { v: 12 }]]);
  await expect(open(join(folder, "pack.DBC"))).rejects.toThrow("name a CAN log too");
  await expect(open(join(folder, "bus.txt"), { dbc: ["pack.DBC"] })).rejects.toThrow("`dbc` must be");
});

test("in a folder, a file with a shared extension is a recording only if it starts as one", async () => {
  const runtime = await open(
    folderOf({
      "bus.log": LOG,
      "flight.log": "FMT, 128, 89, FMT, BBnNZ",
      "firmware.bin": "\x7fELF",
      "a.mdf": ramp(3).bytes,
    }),
  );
  expect(runtime.datasets.map(({ name }) => name)).toEqual(["a.mdf", "bus.log"]);
});

test("a range of an MDF file has the rows that it has in the whole file", async () => {
  const selected = await select(ramp(1000).bytes, { from: "+500s", to: "+502s" });
  expect(selected.describe()[0].topics).toMatchObject([{ rowCount: 3, fields: [{ min: 500, max: 502 }] }]);
});

async function overUdp(runtime) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  const { port } = socket.address();
  await once(socket.close(), "close");
  const session = await runtime.connect(`udp://127.0.0.1:${port}`, { encoding: "mavlink" });
  const sender = createSocket("udp4");
  onTestFinished(() => void sender.close());
  for (const each of FRAMES) sender.send(each, port, "127.0.0.1");
  return session;
}

async function overTcp(runtime) {
  const server = createServer((socket) => socket.write(Buffer.concat(FRAMES))).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return runtime.connect(`tcp://127.0.0.1:${server.address().port}?encoding=mavlink`);
}

async function expectAsInFile(runtime) {
  const file = await open(tlog(FRAMES));
  for (const topic of ["1.1/ATTITUDE", "1.1/STATUSTEXT", "_log"])
    expect(fieldsOf(runtime, topic)).toEqual(fieldsOf(file, topic));
  expect(warningsOf(runtime)).toEqual([]);
  return runtime.logs().items.map(({ level, text }) => `${level}: ${text}`);
}

test.each([
  ["UDP", overUdp],
  ["TCP", overTcp],
])("MAVLink over %s gives the rows of a log", async (_, connect) => {
  const runtime = createRuntime();
  const session = await connect(runtime);
  await vi.waitUntil(() => session.stats().messages === 4, 20_000);
  await session.close();
  expect(await expectAsInFile(runtime)).toEqual(["warning: Low battery"]);
});

test("so does a journal of it", async () => {
  const journal = join(folderOf({}), "journal");
  await record(createRuntime({ plugins: [piecesSource(FRAMES)] }), ["pieces://"], journal, {
    encoding: "mavlink",
  });
  expect(await expectAsInFile(await open(journal))).toEqual(["warning: Low battery"]);
});
