import { bytesSource } from "@pj/base";
import { selectInputs } from "@pj/inputs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { manifest as ulogManifest } from "../../formats/ulog/src/index.js";
import { readLog } from "../../formats/ulog/src/read-log.js";
import { bytesOf } from "../test/bytes.js";
import { archiveOf, BUILDERS, steady } from "../test/lazy-files.js";
import { createRuntime, select } from "./index.js";

/** The array limit is low, so that parsers warn and keep objects. */
const OPTIONS = { arrayLimit: 2 };
const RUNS = { seed: 17, numRuns: 15 };

/** Messages in rough order of time. A few may be far off, undecodable, or have one more field. */
const recordings = fc
  .record({
    count: fc.oneof(
      { weight: 9, arbitrary: fc.integer({ min: 30, max: 400 }) },
      { weight: 1, arbitrary: fc.constant(3600) },
    ),
    jitterMs: fc.constantFrom(0, 0, 3, 40),
    stepMs: fc.constantFrom(0.2, 1, 7),
    topics: fc.array(fc.nat(2), { minLength: 1, maxLength: 40 }),
    odd: fc.array(
      fc.tuple(fc.nat(), fc.constantFrom({ ms: 0 }, { ms: 5 }, { ms: 9e8 }, { isBad: true }, { extra: true })),
      { maxLength: 2 },
    ),
  })
  .map(({ count, jitterMs, stepMs, topics, odd }) =>
    Array.from({ length: count }, (_, i) => ({
      topic: i < 3 ? i : topics[i % topics.length],
      ms: 100_000 + Math.floor(i * stepMs) + ((i * i * 31) % (jitterMs + 1)),
      v: i,
      ...odd.find(([at]) => at % count === i)?.[1],
    })),
  );

const share = fc.nat(1000).map((n) => n / 1000);
const damages = fc.oneof(
  fc.record({ cutAt: share }),
  fc.record({ wipeAt: share, length: fc.integer({ min: 1, max: 200 }), byte: fc.constantFrom(0, 0x55, 0xff) }),
);

function damaged(bytes, { cutAt, wipeAt, length, byte }) {
  if (cutAt !== undefined) return bytes.subarray(0, Math.floor(bytes.length * cutAt));
  const at = Math.floor(bytes.length * wipeAt);
  return Buffer.from(bytes).fill(byte, at, Math.min(bytes.length, at + length));
}

const sorted = (items) =>
  items.map((item) => JSON.stringify(item, (_, v) => (typeof v === "bigint" ? `${v}` : v))).sort();

function samplesOf(runtime, topic) {
  const series = runtime.listSeries().filter((info) => info.topic === topic);
  return sorted(series.map((info) => [info.field.path, info.field.type, [...runtime.seriesOf(info).samples()]]));
}

const reportOf = ({ datasets: [{ warnings, metadata, usualRange, topics, objectTopics }] }) => ({
  metadata,
  usualRange,
  warnings: sorted(warnings),
  topics: sorted(topics.map(({ name, rowCount, timeRange }) => [name, rowCount, timeRange])),
  objects: sorted(objectTopics.map(({ name, entryCount, timeRange }) => [name, entryCount, timeRange])),
});

async function load(recording, options) {
  const runtime = createRuntime();
  return runtime.load(recording, { ...OPTIONS, ...options }).then(
    () => runtime,
    ({ code }) => code,
  );
}

/** Fetches the topics one by one, twice over, and then each series, with room for all of them or for only one. */
async function expectSameAsEager(recording, maxMemoryBytes, { isSound }) {
  const [eager, lazy] = [await load(recording), await load(recording, { lazy: true, maxMemoryBytes })];
  // Damage in what has not been read yet may still move the range.
  const listingOf = (loaded) => (typeof loaded === "string" ? loaded : isSound && loaded.datasets[0].usualRange);
  expect(listingOf(lazy)).toEqual(listingOf(eager));
  if (typeof eager === "string") return;
  const names = eager.datasets[0].topics.map(({ name }) => name);
  for (const topic of [...names, ...names]) {
    await lazy.fetch([], { topics: (name) => name === topic });
    expect(samplesOf(lazy, topic)).toEqual(samplesOf(eager, topic));
  }
  for (const info of eager.listSeries()) {
    await lazy.fetch([`${lazy.datasets[0].name}:${info.name}`]);
    const [own] = lazy.resolve(info.name);
    expect([...lazy.seriesOf(own).samples()]).toEqual([...eager.seriesOf(info).samples()]);
  }
  await lazy.fetch();
  expect(reportOf(lazy)).toEqual(reportOf(eager));
}

const budgets = fc.constantFrom(undefined, 1);
const requests = fc.record({
  from: fc.nat(500).map((ms) => `+${ms}ms`),
  lengthMs: fc.nat(60),
  what: fc.constantFrom(
    {},
    { topics: ["b"] },
    { series: ["a/v"] },
    { topics: ["a"], derive: ["sum = integral({c/v})"] },
  ),
  arrangement: fc.constantFrom({}, { align: "start" }, { offsets: { run: "2.5s" } }),
});

async function answersOf(input, { from, lengthMs, what, arrangement }, lazy) {
  const to = `+${Number.parseInt(from) + lengthMs}ms`;
  const data = await select(input, { ...OPTIONS, ...what, ...arrangement, name: "run", from, to, lazy });
  // A field that only messages outside the range have is not listed.
  const isListed = (name) => !name.endsWith("/extra");
  const rows = [...data.runtime.rows(data)].map(({ source, time, values }) => [
    source.topic,
    time,
    sorted(source.fields.flatMap(({ path }, i) => (values[i] === null ? [] : [[path, values[i]]]))),
  ]);
  const drawn = data.series
    .filter(({ field }) => field.path === "v")
    .map((info) => {
      const [series, offsetNs] = [data.runtime.numbersOf(info), info.dataset.displayOffsetNs];
      const { indexes } = series.decimate({ min: data.range.min + offsetNs, max: data.range.max + offsetNs }, 5);
      return [...indexes].map((index) => series.sampleAt(index));
    });
  return {
    range: data.range,
    rows,
    drawn,
    statistics: data
      .statistics()
      .filter(({ series }) => isListed(series))
      .map(({ series, count, min, max }) => [series, count, min, max]),
    values: data.valuesAt(to).flatMap(({ series, sample }) => (isListed(series.name) ? [[series.name, sample]] : [])),
  };
}

describe.each(Object.keys(BUILDERS))("a lazy %s", (format) => {
  const build = BUILDERS[format];
  const sourceOf = (bytes) => bytesSource(`run.${format}`, bytes);

  test("has the eager load's start, and its rows and warnings once fetched, also after being dropped", () =>
    fc.assert(
      fc.asyncProperty(recordings, budgets, async (messages, budget) => {
        const isSound = messages.every(({ isBad }) => !isBad);
        await expectSameAsEager(sourceOf(await build(messages)), budget, { isSound });
      }),
      RUNS,
    ));

  test("that is cut off or damaged gives what the eager load does", () =>
    fc.assert(
      fc.asyncProperty(recordings, budgets, damages, async (messages, budget, damage) => {
        await expectSameAsEager(sourceOf(damaged(await build(messages), damage)), budget, { isSound: false });
      }),
      RUNS,
    ));

  test("gives the eager load's answers for a range", () =>
    fc.assert(
      fc.asyncProperty(recordings, requests, async (messages, request) => {
        const source = sourceOf(await build(messages));
        expect(await answersOf(source, request)).toEqual(await answersOf(source, request, false));
      }),
      RUNS,
    ));
});

test("a lazy archive gives what the eager load does, whole and for a range", () =>
  fc.assert(
    fc.asyncProperty(recordings, budgets, requests, async (messages, budget, request) => {
      const [{ warnings }] = (await load((await archiveOf(messages)).recordings[0])).datasets;
      const [recording] = (await archiveOf(messages, warnings)).recordings;
      await expectSameAsEager(recording, budget, { isSound: true });
      expect(await answersOf(recording, request)).toEqual(await answersOf(recording, request, false));
    }),
    RUNS,
  ));

describe.each(Object.keys(BUILDERS))("a %s that is larger than memory", (format) => {
  async function streamedAnswers(source, options) {
    const pick = () => select(source, { ...OPTIONS, ...options });
    const { series, warnings } = await (await pick()).streamStatistics();
    const described = await (await pick()).streamDescription();
    return {
      statistics: series.map((row) => ({
        ...row,
        mean: row.mean?.toPrecision(9),
        stddev: row.stddev?.toPrecision(9),
        rms: row.rms?.toPrecision(9),
      })),
      warnings: sorted([...warnings, ...described.flatMap((dataset) => dataset.warnings)]),
      topics: sorted(described.flatMap(({ topics }) => topics)),
      files: [
        String(await bytesOf((await pick()).export("jsonl"))),
        String(await bytesOf((await pick()).export("csv", { rateHz: 0.001 }))),
      ],
    };
  }

  test("is described, summarised and exported as it is when loaded whole", () =>
    fc.assert(
      fc.asyncProperty(recordings, async (messages) => {
        const source = bytesSource(`run.${format}`, await BUILDERS[format](messages));
        const maxMemoryBytes = messages.length * 30;
        expect(await streamedAnswers(source, { streaming: true, maxMemoryBytes })).toEqual(
          await streamedAnswers(source, {}),
        );
      }),
      { ...RUNS, numRuns: 8 },
    ));
});

test("a ULog of many pieces gives the same rows window by window as whole, and skips pieces", async () => {
  let bytesRead = 0;
  const readFile = (source, view, options) => {
    const read = (at, length) => ((bytesRead += length), source.read(at, length));
    return readLog({ ...source, read }, view, options, 1024);
  };
  const plugins = [{ manifest: { ...ulogManifest, name: "small-pieces" }, readFile }];
  const exported = async (source, { plugins: own, ...options }) => {
    const data = await selectInputs(createRuntime({ plugins: own }), [source], { ...OPTIONS, ...options });
    return String(await bytesOf(data.export("jsonl")));
  };
  await fc.assert(
    fc.asyncProperty(recordings, fc.option(damages), async (messages, damage) => {
      const bytes = BUILDERS.ulg(messages);
      const source = bytesSource("run.ulg", damage && damage.wipeAt > 0.2 ? damaged(bytes, damage) : bytes);
      const streaming = { plugins, streaming: true, maxMemoryBytes: messages.length * 30 };
      expect(await exported(source, streaming)).toBe(await exported(source, { lazy: false }));
    }),
    RUNS,
  );
  const long = bytesSource("run.ulg", BUILDERS.ulg(steady(9000)));
  const cost = async (range) => {
    bytesRead = 0;
    await exported(long, { plugins, topics: ["a"], streaming: true, maxMemoryBytes: 20_000, ...range });
    return bytesRead;
  };
  expect(await cost({ from: "+4s", to: "+4.01s" })).toBeLessThan(0.7 * (await cost({})));
});
