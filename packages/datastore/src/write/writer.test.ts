import { checkValue, createValueArray, PRIMITIVE_TYPES, unwrap } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUp } from "../../test/setup.js";
import { dice, valuesOf } from "../../test/values.js";

test("rows are visible only after their commit, which names each changed topic once", () => {
  const { engine, writer, topic, append, rows } = setUp({ x: "float64" }, { maxChunkRows: 2 });
  for (let i = 0; i < 9; i++) append(i, { x: i });
  const batch = writer.flushAll();
  expect(rows()).toEqual([]);
  expect(unwrap(engine.commitChunks(batch))).toEqual([topic]);
  expect(rows()).toHaveLength(9);
  expect(engine.commitChunks(batch).error.code).toBe("bad-batch");
  expect(setUp().engine.commitChunks(writer.flushAll()).error.code).toBe("bad-batch");
});

test("the fast path takes and refuses exactly the values that checkValue does", () => {
  const anyValue = fc.oneof(...Object.values(valuesOf), fc.bigInt(), fc.constantFrom(2 ** 32, -1, 1e39, undefined));
  const { fields, append } = setUp(Object.fromEntries(PRIMITIVE_TYPES.map((type) => [type, type])));
  fc.assert(
    fc.property(anyValue, (value) => {
      for (const type of PRIMITIVE_TYPES) expect(append(0, { [type]: value })).toEqual(checkValue(fields[type], value));
    }),
  );
});

test("a refused value refuses its whole row, and the writer carries on", () => {
  const { writer, topic, fields, commit, rows } = setUp({ x: "float64", n: "uint8" });
  writer.beginRow(topic, 1n);
  writer.set(fields.x, 1);
  const refusal = writer.set(fields.n, 300);
  expect(refusal.error.message).toMatch(/"n" is uint8.*300/);
  expect(writer.finishRow(topic)).toBe(refusal);
  writer.beginRow(topic, 2n);
  writer.setNull(fields.x);
  unwrap(writer.finishRow(topic));
  commit();
  expect(rows()).toEqual([[2, {}]]);
});

test("misuse of rows is named", () => {
  const { engine, writer, dataset, topic, fields } = setUp({ x: "float64" });
  const foreign = unwrap(writer.registerScalarSeries(dataset, "other"));
  expect(writer.set(fields.x, 1).error.code).toBe("no-open-row");
  expect(writer.beginRow(topic, 5).error.code).toBe("bad-time");
  expect(writer.appendRow(topic, 2n ** 63n, [], []).error.code).toBe("bad-time");
  expect(writer.appendRow(topic, 0n, [fields.x, fields.x], [null, 1]).error.code).toBe("duplicate-field");
  expect(writer.appendRow(topic, 0n, [foreign], [1]).error.code).toBe("unknown-field");
  expect(writer.appendRow(topic, 0n, [fields.x], []).error.code).toBe("length-mismatch");
  expect(writer.ensureColumn(topic, "x", "int8").error.message).toContain('"x" is float64, not int8');
  unwrap(writer.beginRow(topic, 0n));
  expect(writer.ensureColumn(topic, "y", "int8").error.code).toBe("row-open");
  expect(writer.beginRow(topic, 1n).error.code).toBe("row-open");
  unwrap(engine.retireTopic(topic));
  expect(writer.finishRow(topic).error.code).toBe("unknown-topic");
});

test.each([
  ["the wrong array", "n", { values: new Int32Array(2) }, "type-mismatch"],
  ["too few values", "n", { values: new Uint8Array(1) }, "length-mismatch"],
  [
    "too few bits",
    "n",
    { values: new Uint8Array(2), validity: { bytes: new Uint8Array(1), bitOffset: 7 } },
    "length-mismatch",
  ],
  ["a bool of 2", "on", { values: Uint8Array.of(0, 2) }, "out-of-range"],
  ["a number among strings", "name", { values: ["a", 1] }, "type-mismatch"],
  ["a field twice", "x", { values: new Float64Array(2) }, "duplicate-field"],
])("a batch with %s stores nothing", (_, path, column, code) => {
  const { writer, topic, fields } = setUp({ x: "float64", n: "uint8", on: "bool", name: "string" });
  const columns = [
    { field: fields.x, values: new Float64Array(2) },
    { field: fields[path], ...column },
  ];
  expect(writer.appendColumns(topic, new BigInt64Array(2), columns).error.code).toBe(code);
  expect(writer.flushAll().isEmpty).toBe(true);
});

test("the writer keeps none of the caller's arrays", () => {
  const { writer, topic, fields, commit, rows } = setUp({ x: "float64" });
  const [times, values] = [BigInt64Array.of(1n), Float64Array.of(5)];
  writer.appendColumns(topic, times, [{ field: fields.x, values }]);
  times[0] = 9n;
  values[0] = 9;
  commit();
  expect(rows()).toEqual([[1, { x: 5 }]]);
});

test.each([1, 20, 129, 140])("commits of %i rows leave no trail of tiny chunks", (rowsPerCommit) => {
  const { reader, topic, append, commit } = setUp({ x: "float64" }, { maxChunkRows: 64 });
  for (let i = 1; i <= 6400; i++) {
    append(i, { x: i });
    if (i % rowsPerCommit === 0) commit();
  }
  const sizes = [];
  unwrap(reader.rangeQuery(topic)).forEachChunk((run) => run.chunk !== 0 && sizes.push(run.rowCount));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  expect(Math.max(...sizes)).toBe(64);
});

test("an array never shrinks, is clamped to the limit, and the topic counts that", () => {
  const { writer, reader, topic } = setUp({}, { arrayExpansionLimit: 3 });
  expect([2, 1, 5, 4].map((length) => unwrap(writer.expandArray(topic, "r", length, "int8")))).toEqual([2, 2, 3, 3]);
  expect(unwrap(reader.getMetadata(topic))).toMatchObject({
    fields: ["r[0]", "r[1]", "r[2]"].map((path) => ({ path, type: "int8" })),
    clampedSamples: 2,
    longestArray: 5,
  });
});

test("long runs of float64 rows keep every value, through nulls, refusals and other kinds of write", () => {
  const { writer, topic, fields, commit, rows } = setUp({ x: "float64", y: "float64" });
  const both = Object.freeze([fields.x, fields.y]);
  const expected = [];
  for (let i = 0; i < 9000; i++) {
    const y = i % 701 === 0 ? null : -i;
    if (i % 907 === 0) writer.appendRow(topic, 0n, both, [i, "text"]);
    if (i % 2503 === 0) commit();
    if (i % 1301 === 0)
      writer.appendColumns(topic, BigInt64Array.of(BigInt(i)), [{ field: fields.x, values: Float64Array.of(i) }]);
    else writer.appendRow(topic, BigInt(i), both, y !== null && i % 2 === 0 ? Float64Array.of(i, y) : [i, y]);
    expected.push([i, y === null || i % 1301 === 0 ? { x: i } : { x: i, y }]);
  }
  commit();
  expect(rows()).toEqual(expected);
});

test.each([1, 2, 3, 4, 7, 10])("an unbroken run of rows of %i float64 keeps every value", (width) => {
  const names = Array.from({ length: width }, (_, column) => `v${column}`);
  const { writer, topic, fields, commit, rows } = setUp(Object.fromEntries(names.map((name) => [name, "float64"])));
  const all = Object.freeze(names.map((name) => fields[name]));
  const expected = [];
  for (let i = 0; i < 7000; i++) {
    const values = Float64Array.from(names, (_, column) => Math.sin(10 * i + column));
    unwrap(writer.appendRow(topic, BigInt(i), all, values));
    expected.push([i, Object.fromEntries(names.map((name, column) => [name, values[column]]))]);
  }
  commit();
  expect(rows()).toEqual(expected);
});

test("a bulk write of whole chunks neither changes the caller's arrays nor keeps them", () => {
  const { writer, topic, fields, commit, rows } = setUp({ x: "float64" }, { maxChunkRows: 4 });
  const batches = [
    [10, 11, 12, 13, 14, 15, 16, 17],
    [20, 22, 21, 23, 24, 25, 26, 27],
    [0, 11, 30, 31],
    [40, 41, 42, 2 ** 52, 2 ** 52 + 1],
  ];
  for (const batch of batches) {
    // Views that start inside their buffers.
    const times = BigInt64Array.from([-1, ...batch], BigInt).subarray(1);
    const values = Float64Array.from([-1, ...batch], Math.sqrt).subarray(1);
    unwrap(writer.appendColumns(topic, times, [{ field: fields.x, values }]));
    expect([Array.from(times, Number), [...values]]).toEqual([batch, batch.map(Math.sqrt)]);
    times.fill(0n);
    values.fill(0);
    if (batch[0] === 0) commit();
  }
  commit();
  const sorted = batches.flat().toSorted((a, b) => a - b);
  expect(rows()).toEqual(sorted.map((time) => [time, { x: Math.sqrt(time) }]));
});

test("a long batch is sorted whether its late rows are few or many, near or far", () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(2, 90, 3000), fc.constantFrom(3, 500, 9000), (seed, oneIn, mostLate) => {
      const { writer, reader, topic, fields, commit } = setUp({ x: "float64" }, { maxChunkRows: 8192 });
      const roll = dice(seed);
      const times = Array.from({ length: 9000 }, (_, i) => (roll(oneIn) === 0 ? i - roll(mostLate) : i));
      const values = Float64Array.from(times.keys());
      unwrap(writer.appendColumns(topic, BigInt64Array.from(times, BigInt), [{ field: fields.x, values }]));
      commit();
      expect(unwrap(reader.series(fields.x)).readDoubles().join()).toBe(
        values.toSorted((a, b) => times[a] - times[b] || a - b).join(),
      );
    }),
    { numRuns: 30 },
  );
});

test("rows set field by field equal the same rows written whole, however their fields vary and fail", () => {
  const types = { a: "float64", b: "float64", c: "float64", n: "uint8" };
  const entry = fc.tuple(fc.constantFrom(...Object.keys(types)), fc.constantFrom(1, 2, 3, 0.5, null, "text"));
  const usual = fc.tuple(fc.double(), fc.double()).map(([a, b]) => Object.entries({ a, b }));
  const changed = fc.tuple(usual, fc.nat(2), fc.array(entry, { maxLength: 2 }));
  const row = fc.oneof(
    { weight: 3, arbitrary: usual },
    changed.map(([entries, kept, more]) => [...entries.slice(0, kept), ...more]),
  );
  fc.assert(
    fc.property(fc.array(row, { maxLength: 60, size: "max" }), (records) => {
      const [whole, piecewise] = [setUp(types), setUp(types)];
      const other = unwrap(piecewise.writer.registerScalarSeries(piecewise.dataset, "other"));
      for (const [i, entries] of records.entries()) {
        const { writer, topic, fields } = piecewise;
        unwrap(writer.beginRow(topic, BigInt(i)));
        if (i % 7 === 0) unwrap(writer.beginRow(other.topic, 0n));
        for (const [path, value] of entries) writer.set(fields[path], value);
        if (i % 7 === 0) [writer.set(other, i), writer.finishRow(other.topic)].forEach(unwrap);
        if (i % 41 === 40) piecewise.commit();
        const [handles, values] = [entries.map(([path]) => whole.fields[path]), entries.map(([, value]) => value)];
        expect(writer.finishRow(topic).ok).toBe(whole.writer.appendRow(whole.topic, BigInt(i), handles, values).ok);
      }
      whole.commit();
      piecewise.commit();
      expect(piecewise.rows()).toEqual(whole.rows());
    }),
  );
});

function chunkSizes({ reader, topic }) {
  const sizes = [];
  unwrap(reader.rangeQuery(topic)).forEachChunk((run) => sizes.push(run.rowCount));
  return sizes;
}

test("a large write gets large chunks, unless it has nulls or comes in small commits", () => {
  const [dense, sparse, slow] = [0, 1, 2].map(() => setUp({ x: "float64" }));
  for (let i = 0; i < 40_000; i++) {
    for (const each of [dense, sparse, slow]) each.append(i, { x: each === sparse && i % 100 === 0 ? null : i });
    if (i % 100 === 0) slow.commit();
  }
  for (const each of [dense, sparse, slow]) each.commit();
  expect([dense, sparse, slow].map((each) => Math.max(...chunkSizes(each)))).toEqual([16_384, 1024, 1024]);
});

test("a place that keeps getting late rows, or being cut, soon lies in a small chunk", () => {
  const [late, cut] = [0, 1].map(() => setUp({ x: "float64" }));
  const values = Float64Array.from({ length: 16_384 }, (_, i) => i);
  for (const { writer, topic, fields, commit } of [late, cut]) {
    unwrap(writer.appendColumns(topic, BigInt64Array.from(values, BigInt), [{ field: fields.x, values }]));
    commit();
  }
  for (let i = 0; i < 5; i++) {
    late.append(16_000, { x: -1 });
    late.commit();
    unwrap(cut.engine.replaceFrom(cut.topic, BigInt(16_000 - i), cut.writer.flushAll()));
  }
  expect(chunkSizes(late).at(-1)).toBeLessThanOrEqual(1024);
  expect(chunkSizes(cut).at(-1)).toBeLessThan(1024);
  expect([...unwrap(cut.reader.series(cut.fields.x)).readDoubles()]).toEqual([...values.subarray(0, 15_996)]);
  expect([...unwrap(late.reader.series(late.fields.x)).readDoubles()]).toEqual(
    [...values].toSpliced(16_001, 0, -1, -1, -1, -1, -1),
  );
});

test("many topics of a few rows take little memory, also after each has been read", () => {
  const { engine, writer, reader, dataset, commit } = setUp();
  const fields = Array.from({ length: 500 }, (_, i) => unwrap(writer.registerScalarSeries(dataset, `t${i}`)));
  for (let row = 0; row < 20; row++) {
    for (const field of fields) unwrap(writer.appendRow(field.topic, BigInt(row), [field], [row + field.topic]));
    commit();
  }
  const all = fields.map((field) => unwrap(reader.series(field)));
  expect(all.map((series) => series.bounds().value.max)).toEqual(fields.map(({ topic }) => 19 + topic));
  expect(engine.memoryUsage() / fields.length).toBeLessThan(4096);
});

test.each(PRIMITIVE_TYPES)("a batch of %s that is sealed from the caller's arrays comes back whole", (type) => {
  fc.assert(
    fc.property(fc.array(valuesOf[type], { minLength: 9, maxLength: 30 }), (given) => {
      const { writer, topic, fields, commit, rows } = setUp({ x: type }, { maxChunkRows: 4 });
      const all = createValueArray(type, given.length + 1);
      for (const [i, value] of given.entries()) all[i + 1] = value;
      const values = type === "string" ? all.slice(1) : all.subarray(1);
      unwrap(writer.appendColumns(topic, BigInt64Array.from(given.keys(), BigInt), [{ field: fields.x, values }]));
      values.fill(all[0]);
      commit();
      expect(rows()).toEqual(given.map((x, i) => [i, { x }]));
    }),
    { numRuns: 10 },
  );
});

test("rows that are replaced again and again stay open, and are sealed once the topic grows on", () => {
  const { engine, writer, reader, topic, fields, append, commit } = setUp({ x: "float64" });
  const expected = [];
  const write = (start, end, x) => {
    expected.length = start;
    for (let i = start; i < end; i++) unwrap(append(i, { x: (expected[i] = x + i) }));
  };
  const chunkCount = () => unwrap(reader.getMetadata(topic)).chunkCount;
  write(0, 10_000, 0);
  commit();
  const counts = [1, 2, 3].map((pass) => {
    write(7500, 10_000, pass / 4);
    unwrap(engine.replaceFrom(topic, 7500n, writer.flushAll()));
    return chunkCount();
  });
  expect(counts).toEqual([2, 2, 2]);
  for (let start = 10_000; start < 14_000; start += 10) {
    write(start, start + 10, 0);
    commit();
  }
  expect(chunkCount()).toBe(5);
  expect([...unwrap(reader.series(fields.x)).readDoubles()]).toEqual(expected);
});

test("a field that has one run of rows in a chunk keeps just those rows, wherever the run lies", () => {
  for (const start of [0, 1, 7, 8, 31, 33]) {
    for (const end of [start + 1, start + 7, 40, 48, 63, 64]) {
      const { append, commit, rows } = setUp({ x: "float64" }, { maxChunkRows: 64 });
      const expected = Array.from({ length: 64 }, (_, i) => [i, i >= start && i < end ? { x: i } : {}]);
      for (const [time, record] of expected) unwrap(append(time, record));
      commit();
      expect(rows()).toEqual(expected);
    }
  }
});
