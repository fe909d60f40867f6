import { unwrap } from "@pj/base";
import fc from "fast-check";
import { test } from "vitest";
import { snapshotCheck } from "../../test/expect-reads.js";
import { setUp } from "../../test/setup.js";
import { dice } from "../../test/values.js";

const shapes = {
  slope: (i, roll) => Math.sin(i / 300) + roll(1000) / 1e5,
  plateaus: (i, roll) => Math.round(4 * Math.sin(i / 90)) + (roll(3) === 0 ? 0.5 : 0),
  spikes: (_, roll) => [1e300, -1e300, NaN, Infinity][roll(900)] ?? roll(1e6) / 7e9,
};

// The model's topics are too short for buckets that span many leaves and chunks, which is where reads skip the most.
test("long signals give the bounds and buckets of a plain scan", () => {
  const signals = fc.record({
    shape: fc.constantFrom(...Object.keys(shapes)),
    seed: fc.nat(),
    maxChunkRows: fc.constantFrom(2, 70, 300, 1024),
  });
  const views = fc.record({
    from: fc.nat(2000),
    width: fc.nat(3000),
    buckets: fc.oneof(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 22, max: 50 })),
  });
  fc.assert(
    fc.property(signals, views, ({ shape, seed, maxChunkRows }, { from, width, buckets }) => {
      const { writer, reader, topic, fields, commit } = setUp({ x: "float64" }, { maxChunkRows });
      const roll = dice(seed);
      const rows = Array.from({ length: 3000 }, (_, i) => ({
        time: BigInt(i),
        values: new Map([[fields.x.id, shapes[shape](i, roll)]]),
      }));
      for (const { time, values } of rows) unwrap(writer.appendRow(topic, time, [fields.x], [...values.values()]));
      commit();
      snapshotCheck(reader, topic, rows, { min: BigInt(from), max: BigInt(from + width) }, buckets)();
    }),
  );
});
