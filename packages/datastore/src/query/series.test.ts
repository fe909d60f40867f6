import { unwrap } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { snapshotCheck } from "../../test/expect-reads.js";
import { setUp } from "../../test/setup.js";
import { dice } from "../../test/values.js";

const shapes = {
  slope: (i, roll) => Math.sin(i / 300) + roll(1000) / 1e5,
  plateaus: (i, roll) => Math.round(4 * Math.sin(i / 90)) + (roll(3) === 0 ? 0.5 : 0),
  zeros: (_, roll) => [-0, 0, 0, 1][roll(4)] * (roll(2000) === 0 ? -1 : 1),
  gaps: (i, roll) => (Math.floor(i / 1100) % 2 === 0 ? NaN : roll(1e6) / 7),
  spikes: (_, roll) => [1e300, -1e300, NaN, Infinity][roll(900)] ?? roll(1e6) / 7e9,
};

// The model's topics are too short for buckets that span many zones and chunks, which is where reads skip the most.
test("long signals give the bounds and buckets of a plain scan", () => {
  const signals = fc.record({
    shape: fc.constantFrom(...Object.keys(shapes)),
    seed: fc.nat(),
    maxChunkRows: fc.constantFrom(2, 70, 300, 1024, 2500, undefined),
  });
  const views = fc.record({
    from: fc.nat(3000),
    width: fc.nat(5000),
    buckets: fc.oneof(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 22, max: 50 })),
  });
  fc.assert(
    fc.property(signals, views, ({ shape, seed, maxChunkRows }, { from, width, buckets }) => {
      const { writer, reader, topic, fields, commit } = setUp({ x: "float64" }, { maxChunkRows });
      const roll = dice(seed);
      const rows = Array.from({ length: 5000 }, (_, i) => ({
        time: BigInt(i),
        values: new Map([[fields.x.id, shapes[shape](i, roll)]]),
      }));
      for (const { time, values } of rows) unwrap(writer.appendRow(topic, time, [fields.x], [...values.values()]));
      commit();
      snapshotCheck(reader, topic, rows, { min: BigInt(from), max: BigInt(from + width) }, buckets)();
    }),
  );
});

/** The mean and standard deviation of whole numbers, in exact arithmetic until the last step. */
function exactMoments(integers) {
  const count = BigInt(integers.length);
  const sum = integers.reduce((total, integer) => total + integer, 0n);
  const squares = integers.reduce((total, integer) => total + integer * integer, 0n);
  return {
    mean: Number(sum) / integers.length,
    stddev: Math.sqrt(Number(count * squares - sum * sum)) / integers.length,
  };
}

test("statistics from the index are those of exact arithmetic, beside a large offset, spikes and evicted rows", () => {
  const signals = fc.record({
    type: fc.constantFrom("float64", "int64"),
    offset: fc.constantFrom(0n, 10n ** 15n, -(10n ** 9n)),
    spikeOneIn: fc.constantFrom(3000, 1e9),
    maxChunkRows: fc.constantFrom(100, 1500, undefined),
    seed: fc.nat(),
  });
  const ranges = fc.array(fc.tuple(fc.nat(19_000), fc.nat(20_000)), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(signals, ranges, fc.nat(5000), ({ type, offset, spikeOneIn, maxChunkRows, seed }, spans, floor) => {
      const { engine, writer, reader, topic, fields, commit } = setUp({ x: type }, { maxChunkRows });
      const roll = dice(seed);
      const base = type === "int64" ? 9000n * offset : offset;
      const integers = Array.from({ length: 20_000 }, () => base + BigInt(roll(roll(spikeOneIn) === 0 ? 1e14 : 9)));
      const values = type === "int64" ? BigInt64Array.from(integers) : Float64Array.from(integers, Number);
      unwrap(writer.appendColumns(topic, BigInt64Array.from(integers.keys(), BigInt), [{ field: fields.x, values }]));
      commit();
      unwrap(engine.evictBefore(BigInt(floor)));
      const series = unwrap(reader.series(fields.x));
      for (const [from, width] of spans) {
        const last = Math.max(from, floor) + width;
        const inside = integers.slice(Math.max(from, floor), last + 1);
        const found = series.statistics({ min: BigInt(from), max: BigInt(last) });
        const { mean, stddev } = exactMoments(inside);
        expect(found.count).toBe(inside.length);
        expect(Math.abs(found.mean - mean)).toBeLessThanOrEqual(1e-14 * Math.abs(mean));
        expect(Math.abs(found.stddev - stddev)).toBeLessThanOrEqual(1e-12 * stddev);
      }
    }),
    { numRuns: 40 },
  );
});

test("a huge value outside a range costs its statistics nothing, and one inside does not overflow", () => {
  const { writer, reader, topic, fields, commit } = setUp({ x: "float64" });
  const values = Float64Array.from({ length: 10_001 }, (_, i) => (i === 0 ? 1e308 : (1 + (i % 2)) * 1e-200));
  unwrap(writer.appendColumns(topic, BigInt64Array.from(values.keys(), BigInt), [{ field: fields.x, values }]));
  commit();
  const series = unwrap(reader.series(fields.x));
  expect(series.statistics().stddev / ((1e308 / 10_001) * 100)).toBeCloseTo(1, 12);
  expect(series.statistics({ min: 1n, max: 10_000n }).stddev / 0.5e-200).toBeCloseTo(1, 12);
});

test("the statistics of the largest doubles stay finite", () => {
  for (let count = 2; count < 40; count++) {
    const { reader, fields, append, commit } = setUp({ x: "float64" });
    for (let i = 0; i < count; i++) append(i, { x: i % 3 === 0 ? -Number.MAX_VALUE : Number.MAX_VALUE });
    commit();
    const { stddev, rms } = unwrap(reader.series(fields.x)).statistics();
    expect([Number.isFinite(stddev), rms / Number.MAX_VALUE]).toEqual([true, expect.closeTo(1, 12)]);
  }
});
