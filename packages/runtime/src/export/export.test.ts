import { getBit, MAX_TIMESTAMP, MIN_TIMESTAMP } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ramp, runtimeWith } from "../../test/generated.js";

const time = fc.bigInt(-8n, 8n);
const fields = fc.record(
  { x: fc.double(), n: fc.bigInt(-(2n ** 63n), -1n), on: fc.boolean(), s: fc.string() },
  { requiredKeys: [] },
);
const rows = fc.array(fc.tuple(time, fields), { maxLength: 25 });
const run = fc.record({ offset: time, topics: fc.record({ a: rows, b: rows }) });
const ranges = fc.option(
  fc.record({ min: fc.oneof(time, fc.constant(MIN_TIMESTAMP)), max: fc.oneof(time, fc.constant(MAX_TIMESTAMP)) }),
  { nil: undefined },
);
const scene = fc.record({ runs: fc.record({ one: run, two: run }), range: ranges, picks: fc.array(fc.nat()) });
const byTime = (a, b) => Number(a.time - b.time);

async function load({ runs, range, picks }) {
  const runtime = await runtimeWith({ one: runs.one.topics, two: runs.two.topics });
  for (const dataset of runtime.datasets) runtime.setDisplayOffset(dataset, runs[dataset.name].offset);
  const all = runtime.listSeries();
  const series = all.length > 0 ? [...new Set(picks.map((pick) => all[pick % all.length]))] : [];
  const written = (dataset, topic) =>
    runs[dataset].topics[topic]
      .map(([stored, values]) => ({ time: stored - runs[dataset].offset, values }))
      .filter((row) => !range || (row.time >= range.min && row.time <= range.max))
      .sort(byTime);
  const samples = series.map(({ dataset, topic, field }) =>
    written(dataset.name, topic).flatMap((row) =>
      field.path in row.values ? [[row.time, row.values[field.path]]] : [],
    ),
  );
  return { runtime, series, written, samples };
}

function cellsOf(table) {
  return [...table.batches()].flatMap(({ times, columns }) =>
    Array.from(times, (at, row) => [
      at,
      ...columns.map(({ values, validity }, i) => {
        if (validity && !getBit(validity, row)) return null;
        return table.fields[i].type === "bool" ? values[row] === 1 : values[row];
      }),
    ]),
  );
}

/** The k-th samples at one time share a row. */
function slowJoin(samples) {
  const rowsAt = new Map();
  for (const [column, list] of samples.entries()) {
    for (const [at, value] of list) {
      if (!rowsAt.has(at)) rowsAt.set(at, []);
      const known = rowsAt.get(at);
      const row = known.find((cells) => cells[column + 1] === null) ?? [at, ...samples.map(() => null)];
      if (!known.includes(row)) known.push(row);
      row[column + 1] = value;
    }
  }
  return [...rowsAt].sort(([a], [b]) => Number(a - b)).flatMap(([, list]) => list);
}

test("a table equals a slow join, for any order, offsets and range", () =>
  fc.assert(
    fc.asyncProperty(scene, async (given) => {
      const { runtime, series, samples } = await load(given);
      expect(cellsOf(runtime.table({ series, range: given.range }))).toEqual(slowJoin(samples));
    }),
  ));

test("no batch ends among samples that share a time", async () => {
  // Many topics make the batches short.
  const topics = Array.from({ length: 150 }, (_, n) =>
    ramp(Array.from({ length: n < 3 ? 900 : 2 }, (_item, i) => Math.floor(i / (n + 2)))),
  );
  const runtime = await runtimeWith({ run: Object.fromEntries(topics.entries()) });
  const table = runtime.table({ series: runtime.listSeries() });
  expect([...table.batches()].length).toBeGreaterThan(3);
  const joined = slowJoin(topics.map((list) => list.map(([at, { x }]) => [BigInt(at), x])));
  expect(cellsOf(table).map(String)).toEqual(joined.map(String));
});

test("rows are those that were written, in order of display time", () =>
  fc.assert(
    fc.asyncProperty(scene, async (given) => {
      const { runtime, series, written } = await load(given);
      const whole = runtime.datasets[1].topics[0].id;
      const expected = runtime.datasets.flatMap((dataset) =>
        dataset.topics.flatMap(({ id, name }) => {
          const paths = series.filter(({ field }) => field.topic === id).map(({ field }) => field.path);
          return written(dataset.name, name)
            .map((row) => ({
              from: `${dataset.name}:${name}`,
              time: row.time,
              values: paths.map((path) => row.values[path] ?? null),
            }))
            .filter(({ values }) => id === whole || values.some((value) => value !== null));
        }),
      );
      const got = Array.from(runtime.rows({ series, range: given.range, wholeTopics: [whole] }), (row) => ({
        from: `${row.source.dataset.name}:${row.source.topic}`,
        time: row.time,
        values: row.values,
      }));
      expect(got).toEqual(expected.sort(byTime));
    }),
  ));

test("buckets keep only real samples of the range, and among them its ends and extremes", () =>
  fc.assert(
    fc.asyncProperty(scene, fc.integer({ min: 1, max: 4 }), async (given, buckets) => {
      const { runtime, series, samples } = await load(given);
      const cells = cellsOf(runtime.table({ series, range: given.range, buckets }));
      for (const [i, all] of samples.entries()) {
        const kept = cells.filter((row) => row[i + 1] !== null).map((row) => [row[0], row[i + 1]]);
        expect(all).toEqual(expect.arrayContaining(kept));
        expect(kept.length).toBeLessThanOrEqual(all.length);
        expect(kept[0]).toEqual(all[0]);
        if (series[i].field.type === "string") continue;
        expect(kept.at(-1)).toEqual(all.at(-1));
        const extremes = (list) => {
          const finite = list.map(([, value]) => Number(value) + 0).filter(Number.isFinite);
          return [Math.min(...finite), Math.max(...finite)];
        };
        expect(extremes(kept)).toEqual(extremes(all));
      }
    }),
  ));

test("thousands of fields that are each set once give the right rows, lines and table, in bounded batches", async () => {
  const count = 3500;
  const written = Array.from({ length: count }, (_, i) => [
    i >> 1,
    { [`f${i}`]: i, ...(i % 3 === 2 && { often: -i }) },
  ]);
  const runtime = await runtimeWith({ run: { t: written } });
  const series = runtime.listSeries().filter(({ field }) => field.path !== "f7");
  const kept = written.filter((_, i) => i !== 7);

  let text = "";
  for await (const piece of runtime.exportTable("jsonl", { series })) text += Buffer.from(piece);
  expect(
    text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).fields),
  ).toEqual(kept.map(([, values]) => values));
  const [, , third] = runtime.rows({ series });
  expect(third.values).toEqual(series.map(({ field }) => written[2][1][field.path] ?? null));

  // Each field has a time of its own here, so the table is square.
  const square = await runtimeWith({ run: { t: written.map((_, i) => [i, { [`f${i}`]: i }]) } });
  const batches = [...square.table({ series: square.listSeries() }).batches()];
  expect(batches.length).toBeGreaterThan(1);
  const cells = batches.flatMap(({ times, columns }) =>
    columns.flatMap(({ values, validity }, i) => {
      const at = validity.bytes.findIndex((byte) => byte !== 0);
      const row = 8 * at + Math.log2(validity.bytes[at]);
      return at < 0 ? [] : [[i, Number(times[row]), values[row]]];
    }),
  );
  expect(cells).toEqual(written.map((_, i) => [i, i, i]));
});
