import { execFileSync } from "node:child_process";
import { PRIMITIVE_TYPES, wordsOf } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dice, valuesOf } from "../../test/values.js";
import { ByteWriter } from "../encoding/byte-writer.js";
import { planPacked, unpackToScratch } from "../encoding/packed.js";
import { createJsScratch, sharedScratch } from "../kernels/scratch.js";
import { RowBuffer } from "../rows/row-buffer.js";
import { storeRow } from "../write/store-row.js";
import { sealChunk } from "./seal.js";
import { rowsBeforeTime, timeOfRow } from "./segment.js";

function rowsOf(type, values) {
  const rows = new RowBuffer();
  rows.appendTimes(BigInt64Array.from(values, (_, i) => BigInt(i * 1000 + ((i * i) % 7))));
  for (const [row, value] of values.entries()) {
    if (value !== null) storeRow([rows.column(0, type)], row, [value]);
  }
  return rows;
}

const jsScratch = createJsScratch();

test("the WebAssembly kernels are in use by default", () => {
  expect([sharedScratch().usesWasm, jsScratch.usesWasm]).toEqual([true, false]);
});

test("without WebAssembly the engine falls back to JavaScript", () => {
  const program = `
    delete globalThis.WebAssembly;
    const { DataEngine } = await import("@pj/datastore");
    const engine = new DataEngine();
    const writer = engine.createWriter();
    const field = writer.registerScalarSeries(engine.createDataset({ name: "d" }).value, "x").value;
    for (let i = 0; i < 3000; i++) writer.appendRow(field.topic, BigInt(i), [field], [i / 10]);
    engine.commitChunks(writer.flushAll());
    process.stdout.write(String(engine.createReader().series(field).value.sampleAt(1234).value));`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], options)).toBe("123.4");
});

test.each(PRIMITIVE_TYPES)("a chunk of %s gives back its extremes, with the same bytes from either kernels", (type) => {
  const pools = fc.array(valuesOf[type], { minLength: 1, maxLength: 40 });
  const picks = fc.array(fc.option(fc.nat(39)), { maxLength: 150, size: "max" });
  fc.assert(
    fc.property(pools, picks, (pool, places) => {
      const values = [0, ...places].map((place) => (place === null ? null : pool[place % pool.length]));
      const [wasm, js] = [sharedScratch(), jsScratch].map((scratch) =>
        sealChunk(1, rowsOf(type, values), 0, values.length, scratch),
      );
      const column = wasm.column(0);
      const present = values
        .filter((value) => value !== null)
        .map((value) => (type === "bool" ? Number(value) : value));
      expect(present.map((_, i) => column.valueAt(i))).toEqual(present);
      expect(Buffer.from(js.view.buffer).equals(Buffer.from(wasm.view.buffer))).toBe(true);
    }),
  );
});

test("a long column has the same zone map and float blocks from either kernels", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1000, max: 3500 }), fc.array(valuesOf.float32), (seed, length, strewn) => {
      const roll = dice(seed);
      const values = Array.from({ length }, (_, i) => Math.fround(Math.sin(i / 200) + roll(1000) / 1e5));
      for (const value of strewn) {
        const at = roll(length);
        values.fill(value, at, at + (roll(8) === 0 ? 1500 : 1));
      }
      const [wasm, js] = [sharedScratch(), jsScratch].map((scratch) =>
        sealChunk(1, rowsOf("float32", values), 0, length, scratch),
      );
      expect(values.every((value, i) => Object.is(wasm.column(0).valueAt(i), value))).toBe(true);
      expect(Buffer.from(js.view.buffer).equals(Buffer.from(wasm.view.buffer))).toBe(true);
    }),
  );
});

test("the times of a large chunk with dropouts come back, are found, and cost little more than steady ones", () => {
  const dropouts = fc.array(fc.tuple(fc.integer({ min: 600, max: 2000 }), fc.constantFrom(1e6, 1e8, 1e11)), {
    minLength: 1,
    maxLength: 2,
  });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 4000, max: 6000 }), dropouts, (seed, length, gaps) => {
      const roll = dice(seed);
      const lostBefore = (row) => gaps.reduce((sum, [at, gap]) => sum + (row >= at ? gap : 0), 0);
      const times = BigInt64Array.from({ length }, (_, row) => BigInt(5 * row + roll(6) + lostBefore(row)));
      const chunk = sealChunk(1, RowBuffer.over(times), 0, length);
      const [start, read] = [roll(length), new BigInt64Array(length)];
      chunk.readTimes(0, start, wordsOf(read), 0);
      chunk.readTimes(start, length, wordsOf(read), start);
      expect(read.join()).toBe(times.join());
      for (const row of [0, 511, 512, 513, gaps[0][0], start, length - 1]) {
        expect(timeOfRow(chunk, row)).toBe(times[row]);
        for (const time of [times[row] - 1n, times[row], times[row] + 1n]) {
          expect(rowsBeforeTime(chunk, time)).toBe(times.filter((other) => other < time).length);
        }
      }
      // A gap past 32 bits cannot be packed, and leaves the times as doubles.
      expect(chunk.view.byteLength / length).toBeLessThanOrEqual(gaps.some(([, gap]) => gap > 2 ** 32) ? 8 : 1.5);
    }),
    { numRuns: 40 },
  );
});

test("a column knows its nulls, its runs and its finite extremes", () => {
  const values = [NaN, 3, 3, null, -Infinity, 1, 1, 9, null];
  const column = sealChunk(1, rowsOf("float64", values), 0, values.length).column(0);
  expect([column.nullCount, column.runCount]).toEqual([2, 5]);
  expect([0, 1].map((side) => column.valueAt(column.extremeIndex(side)))).toEqual([1, 9]);
});

test("a column with no value in a chunk costs nothing there", () => {
  const rows = rowsOf("float64", [1, 2, null, null]);
  expect(sealChunk(1, rows, 2, 4).byteLength).toBe(
    sealChunk(1, rowsOf("float64", [null, null, null, null]), 2, 4).byteLength,
  );
});

test("either kernels turn the same times into the same offsets, and packed ticks back into those times", () => {
  const firsts = fc.constantFrom(-(2n ** 63n), -5n, 2n ** 32n - 9n, 2n ** 62n);
  fc.assert(
    fc.property(firsts, fc.array(fc.nat(2 ** 20), { minLength: 2, maxLength: 200 }), fc.nat(), (first, gaps, cut) => {
      let tick = 0;
      const ticks = gaps.map((gap, i) => (tick += i && gap));
      const times = BigInt64Array.from(ticks, (each) => first + BigInt(each) * 1000n);
      const [low, high] = new Int32Array(times.buffer);
      const start = cut % times.length;
      for (const scratch of [sharedScratch(), jsScratch]) {
        const { kernels, values, codes } = scratch;
        scratch.valueBytes.set(new Uint8Array(times.buffer));
        kernels.timesToOffsets(values.byteOffset, times.length);
        expect([...values.subarray(0, times.length)]).toEqual(ticks.map((each) => each * 1000));
        const out = new ByteWriter();
        codes.set(ticks);
        planPacked(scratch, codes, ticks.length).write(out);
        const at = values.byteOffset + 8 * unpackToScratch(scratch, out.finish(), 0, start, times.length);
        kernels.ticksToTimes(at, times.length - start, 1000, high, low);
        expect([...new BigInt64Array(values.buffer, at, times.length - start)]).toEqual([...times.subarray(start)]);
      }
    }),
  );
});

test("either kernels find the times that are before an earlier one", () => {
  fc.assert(
    fc.property(valuesOf.int64, fc.array(valuesOf.int64, { maxLength: 20 }), (earlier, times) => {
      const latestOf = (count) => times.slice(0, count).reduce((a, b) => (b > a ? b : a), earlier);
      const late = [...times.keys()].filter((i) => times[i] < latestOf(i));
      for (const { kernels, values, codes } of [sharedScratch(), jsScratch]) {
        const stored = new BigInt64Array(values.buffer, values.byteOffset);
        stored.set([earlier, ...times]);
        const count = kernels.findLate(values.byteOffset, times.length, codes.byteOffset);
        expect([[...codes.subarray(0, count)], stored[0]]).toEqual([late, latestOf(times.length)]);
      }
    }),
  );
});
