import { deepStrictEqual as same, ok as holds } from "node:assert";
import { getBit, unwrap } from "@pj/base";

// Compares every kind of read with the obvious answer from a sorted array of { time, values: Map<field id, value> }.
// It uses node:assert, which tells −0 from 0 and is many times quicker than expect.

const within = (range) => (item) => item.time >= range.min && item.time <= range.max;
const isFiniteValue = ({ value }) => typeof value === "bigint" || Number.isFinite(value);
const lowest = (samples) => samples.reduce((best, sample) => (sample.value < best.value ? sample : best));
const highest = (samples) => samples.reduce((best, sample) => (sample.value > best.value ? sample : best));

function samplesOf(rows, field) {
  return rows
    .filter(({ values }) => values.has(field.id))
    .map(({ time, values }) => ({
      time,
      value: field.type === "bool" ? Number(values.get(field.id)) : values.get(field.id),
    }));
}

function expectRow(row, wanted, fields) {
  same(row?.time, wanted?.time);
  for (const field of wanted ? fields : []) {
    const value = wanted.values.get(field.id) ?? null;
    same([row.get(field), row.isNull(field)], [value, value === null]);
    if (field.type !== "string") same(row.getDouble(field), value === null ? NaN : Number(value));
  }
}

function expectRows(cursor, wanted, fields) {
  const kept = [...cursor];
  same([cursor.rowCount, kept.length], [wanted.length, wanted.length]);
  kept.forEach((row, i) => expectRow(row, wanted[i], fields.slice(0, 2)));
  let next = 0;
  cursor.forEach((row) => expectRow(row, wanted[next++], fields.slice(-2)));
  same(next, wanted.length);
  next = 0;
  cursor.forEachChunk((run) => {
    const rows = wanted.slice(next, (next += run.rowCount));
    same(
      [...run.times()],
      rows.map(({ time }) => time),
    );
    for (const field of fields) {
      const values = rows.map((row) => row.values.get(field.id) ?? null);
      const column = run.column(field);
      const read = [...column.values].map((value, i) =>
        column.validity && !getBit(column.validity, i) ? null : value,
      );
      same(
        read,
        values.map((value) => (typeof value === "boolean" ? Number(value) : value)),
      );
      same(column.validity !== undefined, values.includes(null));
      if (field.type !== "string")
        same(
          [...run.doubles(field)],
          values.map((value) => Number(value ?? NaN)),
        );
    }
  });
  same(next, wanted.length);
}

function expectLookUps(series, samples, range) {
  const inside = samples.filter(within(range));
  const span = series.spanOf(range);
  same(series.size, samples.length);
  for (const index of [-1, 0, samples.length >> 1, samples.length - 1, samples.length])
    same(series.sampleAt(index), samples[index]);
  same(
    series.sampleAtOrBeforeTime(range.max),
    samples.findLast(({ time }) => time <= range.max),
  );
  same(
    series.sampleAtOrAfterTime(range.min),
    samples.find(({ time }) => time >= range.min),
  );
  same([...series.samples(range)], inside);
  same(
    [...series.readTimes(span)],
    inside.map(({ time }) => time),
  );
  same(
    [...series.readValues(span)],
    inside.map(({ value }) => value),
  );
  same(
    [...series.readSeconds(7n, span)],
    inside.map(({ time }) => Number(time - 7n) / 1e9),
  );
}

function expectStatistics(statistics, finite) {
  same(statistics?.count ?? 0, finite.length);
  if (finite.length === 0) return;
  same([statistics.min, statistics.max], [lowest(finite).value, highest(finite).value]);
  const scale = Math.max(Math.abs(Number(statistics.min)), Math.abs(Number(statistics.max)), 1e-300);
  const scaled = finite.map(({ value }) => Number(value) / scale);
  const average = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
  const mean = average(scaled);
  const wanted = {
    mean,
    stddev: Math.sqrt(average(scaled.map((x) => (x - mean) ** 2))),
    rms: Math.sqrt(average(scaled.map((x) => x * x))),
  };
  for (const [name, value] of Object.entries(wanted)) holds(Math.abs(statistics[name] / scale - value) < 1e-9, name);
}

function decimated(samples, range, bucketCount) {
  if (range.min > range.max) return [];
  const indexed = samples.map((sample, index) => ({ ...sample, index }));
  const buckets = new Map();
  for (const sample of indexed.filter(within(range))) {
    const bucket = ((sample.time - range.min) * BigInt(bucketCount)) / (range.max - range.min + 1n);
    if (!buckets.get(bucket)?.push(sample)) buckets.set(bucket, [sample]);
  }
  const kept = new Set([
    indexed.findLast(({ time }) => time < range.min),
    indexed.find(({ time }) => time > range.max),
  ]);
  for (const bucket of buckets.values()) {
    const finite = bucket.filter(isFiniteValue);
    for (const sample of [bucket[0], bucket.at(-1), ...(finite.length ? [lowest(finite), highest(finite)] : [])])
      kept.add(sample);
  }
  return indexed.filter((sample) => kept.has(sample)).map(({ time, value, index }) => [time, Number(value), index]);
}

function expectNumbers(series, samples, range, bucketCount) {
  const inside = samples.filter(within(range));
  const finite = inside.filter(isFiniteValue);
  const value = finite.length > 0 ? { min: lowest(finite).value, max: highest(finite).value } : undefined;
  same(
    series.bounds(range),
    inside.length > 0 ? { time: { min: inside[0].time, max: inside.at(-1).time }, value } : undefined,
  );
  expectStatistics(series.statistics(range), finite);

  const doubles = inside.map((sample) => Number(sample.value));
  const blocks = [];
  series.forEachDoubles((block) => blocks.push(...block), series.spanOf(range));
  same([[...series.readDoubles(series.spanOf(range))], blocks], [doubles, doubles]);
  const lent = [];
  series.samples(range).forEach((sample) => lent.push([sample.time, sample.value, sample.double]));
  same(
    lent,
    inside.map((sample, i) => [sample.time, sample.value, doubles[i]]),
  );

  const points = series.decimate(range, bucketCount);
  same(
    [...points.times].map((time, i) => [time, points.doubles[i], points.indexes[i]]),
    decimated(samples, range, bucketCount),
  );
}

/** Takes snapshots of a topic now, and gives a function that checks them against `rows`, however much later. */
export function snapshotCheck(reader, topic, rows, range, bucketCount) {
  const metadata = unwrap(reader.getMetadata(topic));
  const { fields } = metadata;
  const cursor = unwrap(reader.rangeQuery(topic, range));
  const latest = unwrap(reader.latestAt(topic, range.max));
  const views = fields.map((field) =>
    unwrap(field.type === "string" ? reader.stringSeries(field) : reader.series(field)),
  );
  return function expectReads() {
    same(metadata.rowCount, rows.length);
    same(metadata.timeRange, rows.length > 0 ? { min: rows[0].time, max: rows.at(-1).time } : undefined);
    expectRows(cursor, rows.filter(within(range)), fields);
    expectRow(
      latest,
      rows.findLast(({ time }) => time <= range.max),
      fields,
    );
    for (const view of views) {
      const samples = samplesOf(rows, view.field);
      expectLookUps(view, samples, range);
      if (view.field.type !== "string") expectNumbers(view, samples, range, bucketCount);
      else
        same(
          view.changes(range),
          samples.filter(within(range)).filter(({ value }, i, all) => value !== all[i - 1]?.value),
        );
    }
  };
}
