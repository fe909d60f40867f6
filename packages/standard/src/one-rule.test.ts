import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { bytesSource, CONTRACT_VERSION, OK, ok, unwrap } from "@pj/base";
import fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import { count } from "../test/scripted-sender.js";
import { createRuntime, open, openRecorder } from "./node/index.js";

const root = mkdtempSync(join(tmpdir(), "pj-one-rule-"));
afterAll(() => rmSync(root, { recursive: true }));
const encode = (text) => new TextEncoder().encode(text);
const START_NS = 1_750_000_000_000_000_000n;

/** For each dataset, the topic, time and `id` of every row, in the order of their ids. */
function contents(runtime, namesTopics = true) {
  return runtime.datasets.map((dataset) =>
    runtime
      .listSeries()
      .filter((info) => info.dataset === dataset && info.field.path === "id")
      .flatMap((info) => {
        const [times, ids] = [runtime.seriesOf(info).readTimes(), runtime.seriesOf(info).readValues()];
        return Array.from(times, (time, i) => [ids[i], time, namesTopics ? info.topic : ""]);
      })
      .sort(([a], [b]) => a - b),
  );
}

/** Receives a live input while recording it, and gives the runtime that received it and one that has read the journal. */
async function capture(url, { plugins = [], reading = {} }, feed = () => {}) {
  const folder = mkdtempSync(join(root, "journal-"));
  const recorder = await openRecorder(folder, { warn: (_, message) => expect.fail(message) }, { reading });
  const live = createRuntime({ plugins });
  const session = await live.connect(url, {
    ...reading,
    tap: (channel, message) => recorder.deliver(channel, message),
  });
  feed();
  unwrap(await session.ended);
  unwrap(await recorder.log.close());
  return { live, journal: await open(folder), folder };
}

/** Messages that arrive at the milliseconds that they name, with no time passing. */
function captureScript(messages, options = {}) {
  async function openStream(_, view) {
    for (const { topic = "a", atMs, row } of messages)
      view.deliver(
        { topic, encoding: "json" },
        { time: START_NS + BigInt(Math.round(atMs * 1e6)), payload: encode(JSON.stringify(row)) },
      );
    return ok({ ended: Promise.resolve(OK), close: async () => {} });
  }
  const manifest = { name: "script", contractVersion: CONTRACT_VERSION, schemes: ["test"] };
  return capture("test://", { ...options, plugins: [{ manifest, openStream }] });
}

async function captureStandardInput(text) {
  const input = new PassThrough();
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(input);
  return capture("-", {}, () => input.end(text)).finally(() => stdin.mockRestore());
}

/** Boots of a sender, as the milliseconds of each row since its boot. A boot's late rows come some rows after their turn. */
const boots = fc.array(
  fc.record({
    length: fc.integer({ min: 40, max: 160 }),
    firstMs: fc.nat(9),
    late: fc.array(fc.record({ row: fc.integer({ min: 12, max: 24 }), by: fc.integer({ min: 1, max: 9 }) }), {
      maxLength: 2,
    }),
  }),
  { minLength: 1, maxLength: 4 },
);

function bootMs({ length, firstMs, late }, stepMs) {
  const times = count(0, length).map((i) => firstMs + i * stepMs);
  for (const { row, by } of late) times.splice(row + by, 0, ...times.splice(row, 1));
  return times;
}

/** Ways to write a time: the key, the stamp for a time in milliseconds, and the time at which the first boot begins. */
const CLOCKS = {
  seconds: { key: "Timestamp", stamp: (ms) => ms / 1000 },
  bare: { key: "t", stamp: (ms) => ms / 1000 },
  millis: { key: "millis", stamp: (ms) => ms },
  micros: { key: "time_us", stamp: (ms) => ms * 1000 },
  struct: { key: "stamp", stamp: (ms) => ({ sec: Math.floor(ms / 1000), nanosec: (ms % 1000) * 1e6 }) },
  date: { key: "when", stamp: (ms) => new Date(ms).toISOString() },
  wrapping: { key: "micros", stamp: (ms) => (ms * 1000) % 2 ** 32, startMs: 4_294_967 - 30 },
};

test("the same messages give the same datasets and rows from a file, from standard input and from their journal", async () => {
  const step = fc.constantFrom(10, 200, 1000);
  await fc.assert(
    fc.asyncProperty(
      boots,
      step,
      fc.constantFrom(...Object.values(CLOCKS)),
      async (all, stepMs, { key, stamp, startMs = 0 }) => {
        let id = 0;
        // A boot after a wrap is seen by going back over the rows since the wrap.
        const runs = (startMs > 0 && stepMs < 200 ? all.slice(0, 1) : all).map((boot, i) =>
          bootMs(boot, stepMs).map((ms) => ({ id: id++, ms: ms + (i === 0 ? startMs : 0) })),
        );
        const text = runs
          .flat()
          .map((row) => `${JSON.stringify({ [key]: stamp(row.ms), id: row.id })}\n`)
          .join("");
        const fromFile = createRuntime();
        await fromFile.load(bytesSource("log.jsonl", encode(text)));
        const { live, journal } = await captureStandardInput(text);
        const wanted = runs.map((rows) => rows.map((row) => [row.id, BigInt(row.ms) * 1_000_000n, ""]));
        expect([fromFile, live, journal].map((runtime) => contents(runtime, false))).toEqual([wanted, wanted, wanted]);
      },
    ),
    { seed: 14, numRuns: 60 },
  );
}, 60_000);

test("parts that do not overlap stay one dataset on standard input, as in a file", async () => {
  const text = [...count(100, 130), ...count(0, 30)].map((id) => `{"t":${id},"id":${id}}\n`).join("");
  const fromFile = createRuntime();
  await fromFile.load(bytesSource("log.jsonl", encode(text)));
  const { live, journal } = await captureStandardInput(text);
  expect(contents(fromFile, false).map(({ length }) => length)).toEqual([60]);
  expect([contents(live, false), contents(journal, false)]).toEqual(Array(2).fill(contents(fromFile, false)));
});

test("so do the topics of a paced sender, live and from their journal, with the unit that their pace shows", async () => {
  const [step, unit, topicCount] = [
    fc.constantFrom(20, 200),
    fc.constantFrom(1e-3, 1, 1e3, 1e6),
    fc.integer({ min: 1, max: 3 }),
  ];
  await fc.assert(
    fc.asyncProperty(boots, step, unit, topicCount, async (all, stepMs, ticksPerMs, topics) => {
      let [id, atMs] = [0, 0];
      const runs = all.map((boot) =>
        bootMs(boot, stepMs).flatMap((ms) =>
          count(0, topics).map((topic) => ({ topic: `t${topic}`, ms, id: id++, atMs: (atMs += stepMs / topics) })),
        ),
      );
      const { live, journal } = await captureScript(
        runs.flat().map((each) => ({
          ...each,
          row: { timestamp: ticksPerMs < 1 ? each.ms / 1000 : each.ms * ticksPerMs, id: each.id },
        })),
      );
      const wanted = runs.map((rows) => rows.map((row) => [row.id, BigInt(row.ms) * 1_000_000n, row.topic]));
      expect([contents(live), contents(journal)]).toEqual([wanted, wanted]);
    }),
    { seed: 14, numRuns: 60 },
  );
}, 60_000);

describe("a stream and its journal", () => {
  const paced = (size, stepMs, row) => count(0, size).map((i) => ({ atMs: i * stepMs, row: { ...row(i), id: i } }));
  async function secondTimes(messages, options?) {
    const { live, journal } = await captureScript(messages, options);
    expect(contents(journal)).toEqual(contents(live));
    return contents(live).map((rows) => rows[1][1]);
  }

  test.each([
    ["milliseconds at 100 Hz", paced(600, 10, (i) => ({ timestamp: 5000 + 10 * i })), 5_010_000_000n],
    ["milliseconds every 5 s", paced(4, 5000, (i) => ({ t: 5000 + 5000 * i })), 10_000_000_000n],
    ["microseconds after half an hour", paced(99, 10, (i) => ({ time: 1.8e9 + 1e4 * i })), 1_800_010_000_000n],
    ["a backlog of seconds", paced(600, 0.001, (i) => ({ timestamp: 5000 + 10 * i })), 5010_000_000_000n],
    ["a simulation at 200 times the clock", paced(600, 10, (i) => ({ timestamp: 2 * i })), 2_000_000_000n],
    ["a stated unit", paced(99, 10, (i) => ({ time_s: 10 * i })), 10_000_000_000n],
  ])("read %s rightly", async (_, messages, time) => {
    expect(await secondTimes(messages)).toEqual([time]);
  });

  test.each([
    ["a temperature", (i) => ({ t: 21.5 + (((i * i * 7) % 5) - 2) / 10 })],
    ["a temperature that creeps up", (i) => ({ t: 21.5 + i / 1e5 })],
    ["one that falls", (i) => ({ t: 90 - i / 10 })],
    ["a duration", () => ({ time: 0.013 })],
    ["the date of a build", () => ({ built: "2025-06-21 15:04:05" })],
  ])("take %s for no clock", async (_, row) => {
    expect(await secondTimes(paced(200, 10, row))).toEqual([START_NS + 10_000_000n]);
  });

  test.each([
    [
      "a second reboot within 0.8 s",
      [
        [5000, 300],
        [0, 60],
        [0, 300],
      ],
    ],
    [
      "a boot of two packets",
      [
        [5000, 300],
        [0, 2],
        [0, 300],
      ],
    ],
    [
      "a last boot of two packets",
      [
        [5000, 300],
        [0, 2],
      ],
    ],
  ])("give %s its dataset", async (_, all) => {
    const stamps = all.flatMap(([first, size]) => count(first, first + size));
    const { live, journal } = await captureScript(paced(stamps.length, 10, (i) => ({ timestamp: stamps[i] / 100 })));
    const sizes = all.map(([, size]) => size);
    expect([live, journal].map((runtime) => contents(runtime).map(({ length }) => length))).toEqual([sizes, sizes]);
  });

  test("carry a slow topic over a wrap that a fast one has shown", async () => {
    const at = (i) => ({ micros: (2 ** 32 - 15_500 + 1000 * i) % 2 ** 32 });
    const { live, journal } = await captureScript([
      ...paced(30, 1, at),
      { topic: "slow", atMs: 30, row: { ...at(30), id: 30 } },
    ]);
    expect(contents(live)[0].at(-1)).toEqual([30, (2n ** 32n + 14_500n) * 1000n, "slow"]);
    expect(contents(journal)).toEqual(contents(live));
  });

  test("follow the options of the recording, unless others are given", async () => {
    const messages = paced(5, 10, (i) => ({ tick: 7 * i, other: i }));
    const { live, journal, folder } = await captureScript(messages, { reading: { timeField: "tick", timeUnit: "us" } });
    const others = [await open(folder, { timeUnit: "ms" }), await open(folder, { timeColumn: "other" })];
    expect([live, journal, ...others].map((runtime) => contents(runtime)[0][1][1])).toEqual([
      7000n,
      7000n,
      7_000_000n,
      1000n,
    ]);
  });
});

test.each([
  ["once a second", 3, 1000],
  ["at once", 300, 0],
])(
  "sensors that share each stamp keep it as their time, when their polls arrive %s",
  async (_when, sensors, periodMs) => {
    const messages = Array.from({ length: 4 * sensors }, (_, id) => {
      const poll = Math.floor(id / sensors);
      return { atMs: poll * periodMs + id / 100, row: { t: 10 + poll, id } };
    });
    const { live, journal } = await captureScript(messages);
    const wanted = [messages.map(({ row }) => [row.id, BigInt(row.t) * 1_000_000_000n, "a"])];
    expect([contents(live), contents(journal)]).toEqual([wanted, wanted]);
  },
);
