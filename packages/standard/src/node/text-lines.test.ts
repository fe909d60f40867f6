import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { record } from "@pj/recorder";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findProgram } from "../../../format-kit/test/broker.js";
import { fieldsOf, piecesSource, rowsOf, warningsOf } from "../../test/live-rows.js";
import { createRuntime, open } from "./index.js";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "pj-text-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function receive(pieces, options = {}, start = {}) {
  const runtime = createRuntime({ plugins: [piecesSource(pieces, start)] });
  await (
    await runtime.connect("pieces://", { encoding: "text", ...options })
  ).ended;
  return runtime;
}

const logOf = (runtime) => runtime.logs().items.map(({ text }) => text);

test.for([
  ["Temp:23.4,Hum: 55", { Temp: 23.4, Hum: 55 }],
  ["a=1 b=-2e3\tc = .5,", { a: 1, b: -2000, c: 0.5 }],
  [">ax:0.5", { ax: 0.5 }],
  ["a:nan b:-inf c:0x1F id:9007199254740993", { a: NaN, b: -Infinity, c: 31, id: 9007199254740993n }],
  ["1,,3,", { "value[0]": 1, "value[2]": 3 }],
  [" 512 ", { value: 512 }],
  ["ax, ay\r\n1, 2", { ax: 1, ay: 2 }],
  ["ax ay\r1 2", { ax: 1, ay: 2 }],
  ["\uFEFFload (kg)\tT2\n1\t2", { "load (kg)": 1, T2: 2 }],
])("%j is one row, and no log line", async ([text, fields]) => {
  const runtime = await receive([text]);
  expect(fieldsOf(runtime, "bytes")).toEqual([fields]);
  expect([logOf(runtime), warningsOf(runtime)]).toEqual([[], []]);
});

test("other output is logged, and does not rename the columns", async () => {
  const lines = [
    "Sensor ready",
    "1,2",
    "ax,ay",
    "\x1b[32mI (31) boot: ok\x1b[0m",
    "3,4",
    "low battery",
    "5 6",
    "12:30",
  ];
  const runtime = await receive([lines.join("\n")]);
  expect(fieldsOf(runtime, "bytes")).toEqual([
    { "value[0]": 1, "value[1]": 2 },
    { ax: 3, ay: 4 },
    { ax: 5, ay: 6 },
  ]);
  expect(logOf(runtime)).toEqual(["Sensor ready", "ax,ay", "I (31) boot: ok", "low battery", "12:30"]);
});

test("a time field gives exact times, and is no field", async () => {
  const runtime = await receive(["timestamp,v\n1750000000.123456789,1\n1750000001.000000001,2\n"]);
  expect(rowsOf(runtime, "bytes")).toEqual([
    { time: 1750000000123456789n, fields: { v: 1 } },
    { time: 1750000001000000001n, fields: { v: 2 } },
  ]);
});

test("a line that lacks its start or its end gives no reading", async () => {
  const runtime = await receive(["3.4\n23.5\n2", new Error("unplugged")], {}, { isJoinedLate: true });
  expect([fieldsOf(runtime, "bytes"), logOf(runtime)]).toEqual([[{ value: 23.5 }], ["3.4"]]);
});

test("such lines that arrive as JSON get a warning that names the encoding", async () => {
  const runtime = await receive(["Temp:23.4\n>ax:0.5\n1,2,3\n"], { encoding: "json" });
  expect(runtime.datasets[0].warnings).toMatchObject([{ code: "bad-message", count: 3 }]);
  expect(runtime.datasets[0].warnings[0].message).toContain('`encoding: "text"`');
});

test("any bytes give the same rows and log lines wherever they are cut", async () => {
  const word = fc.constantFrom("a", "é", "1", "-2.5", "0x", "e", ":", "=", ",", " ", "\t", "\r", "\n", "\n", ">", "\0");
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 40 }), fc.nat(), async (words, cut) => {
      const bytes = Buffer.from(`z:0\n${words.join("")}`);
      const at = cut % bytes.length;
      const [whole, parts] = await Promise.all([
        receive([bytes]),
        receive([bytes.subarray(0, at), bytes.subarray(at)]),
      ]);
      expect([fieldsOf(parts, "bytes"), logOf(parts)]).toEqual([fieldsOf(whole, "bytes"), logOf(whole)]);
      expect(warningsOf(whole).filter((code) => code !== "duplicate-name")).toEqual([]);
    }),
  );
});

test("a journal of the stream reads back as the stream did", async () => {
  const pieces = ["boot v1.2\nmil", "lis,ax\n1000,0.5\n11", "00,0.6\nlow battery\n1200,0.7\n"];
  const journal = join(scratch(), "run");
  await record(createRuntime({ plugins: [piecesSource(pieces)] }), ["pieces://"], journal, { encoding: "text" });
  const [live, runtime] = [await receive(pieces), await open(journal)];
  expect(rowsOf(live, "bytes").at(-1)).toEqual({ time: 1_200_000_000n, fields: { ax: 0.7 } });
  expect([rowsOf(runtime, "bytes"), logOf(runtime)]).toEqual([rowsOf(live, "bytes"), logOf(live)]);
});

test("a TCP client joins no line across a lost connection", async () => {
  const sockets = [];
  const server = createServer((socket) => socket.write(sockets.push(socket) === 1 ? "v:1\nv:2" : "v:3\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const runtime = createRuntime();
  const session = await runtime.connect(`tcp://127.0.0.1:${server.address().port}?encoding=text`);
  await vi.waitUntil(() => session.stats().messages === 1, 10_000);
  sockets[0].resetAndDestroy();
  await vi.waitUntil(() => session.stats().messages === 2, 10_000);
  await session.close();
  expect([fieldsOf(runtime, "tcp"), warningsOf(runtime)]).toEqual([[{ v: 1 }, { v: 3 }], ["disconnected"]]);
});

const socat = findProgram("socat");

describe.skipIf(!socat)("a serial port", () => {
  test("is waited for, and read again after it was unplugged", async () => {
    const [port, board] = ["port", "board"].map((name) => join(scratch(), name));
    const statuses = [];
    const runtime = createRuntime();
    const session = await runtime.connect(`serial://${port}?baud=9600`, { onStatus: (text) => statuses.push(text) });
    const until = (holds) => vi.waitUntil(holds, 10_000);
    await until(() => session.state?.startsWith("waiting"));
    for (const value of [1, 2]) {
      const pair = spawn(socat, [`pty,raw,echo=0,link=${port}`, `pty,raw,echo=0,link=${board}`]);
      onTestFinished(() => void pair.kill());
      await until(() => session.state.startsWith("connected") && existsSync(board));
      writeFileSync(board, `v:${value}\r\nv:9`);
      await until(() => session.stats().messages === value);
      pair.kill();
      await until(() => !session.state.startsWith("connected"));
    }
    await session.close();
    expect([fieldsOf(runtime, "serial"), warningsOf(runtime)]).toEqual([[{ v: 1 }, { v: 2 }], ["disconnected"]]);
    expect(statuses).toContain(`lost serial://${port} (it was unplugged); reconnecting`);
  });
});
