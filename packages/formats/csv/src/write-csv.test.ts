import { createBits, createValueArray, setBit } from "@pj/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../test/load.js";
import { writeTable } from "./index.js";

async function write(times, columns) {
  const batch = {
    times: BigInt64Array.from(times),
    columns: columns.map(({ type, cells }) => {
      const [values, validity] = [createValueArray(type, times.length), createBits(times.length)];
      for (const [row, cell] of cells.entries()) {
        if (cell === undefined) continue;
        values[row] = cell;
        setBit(validity, row);
      }
      return { values, validity };
    }),
  };
  const pieces = [];
  for await (const piece of writeTable({ fields: columns, batches: () => [batch] })) pieces.push(piece);
  return Buffer.concat(pieces).toString();
}

test("writes seconds with nine decimals, and nothing for null", async () => {
  const columns = [
    { path: "a, b", type: "float64", cells: [-0, 1e20] },
    { path: "time", type: "bool", cells: [true, undefined] },
  ];
  const text = await write([-1n, 1750000000123456789n], columns);
  expect(text).toBe('time,"a, b",time\n-0.000000001,-0.0,true\n1750000000.123456789,1e+20,\n');
  expect(await load(text)).toMatchObject({ fields: [{ "a, b": -0, time: true }, { "a, b": 1e20 }], codes: [] });
});

test("guards what a spreadsheet would run, in names too", async () => {
  const cells = ["=1+1", "+x", "-x", "@x", " =x", "'=x", "'tis", "007"];
  const text = await write(
    cells.map(() => 0n),
    [{ path: "=cmd", type: "string", cells }],
  );
  const written = text.split("\n").map((line) => line.split(",")[1]);
  expect(written).toEqual(["'=cmd", "'=1+1", "'+x", "'-x", "'@x", "' =x", "''=x", "'tis", "'007", undefined]);
});

test("tells an empty string from null", async () => {
  const text = await write([1n, 2n, 3n], [{ path: "s", type: "string", cells: ["", undefined, " "] }]);
  expect((await load(text)).fields).toEqual([{ s: "" }, {}, { s: " " }]);
});

const awkward = fc.constantFrom(..."\"',;|\t\r\n =-#.05e\0é".split(""), "true", "NaN", "N/A", "t", "2025-06-01");
const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: "grapheme" }));
const CELLS = {
  float64: fc.oneof(
    fc.double(),
    fc.nat(99_999).map((n) => n / 1000),
  ),
  float32: fc.float(),
  int32: fc.integer(),
  int64: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
  uint64: fc.bigInt({ min: 0n, max: 2n ** 64n - 1n }),
  bool: fc.boolean(),
  string: text,
};

test("what is written loads as the same times, names and values", async () => {
  const column = (length) =>
    fc.constantFrom(...Object.keys(CELLS)).chain((type) => {
      const cells = fc.array(fc.option(CELLS[type], { nil: undefined }), { minLength: length, maxLength: length });
      return fc.record({ path: text.filter((s) => s.trim() !== ""), type: fc.constant(type), cells });
    });
  const tables = fc
    .array(CELLS.int64, { minLength: 1 })
    .chain((times) => fc.tuple(fc.constant(times), fc.uniqueArray(column(times.length), { selector: (c) => c.path })));
  await fc.assert(
    fc.asyncProperty(tables, async ([times, columns]) => {
      const read = await load(await write(times, columns));
      expect(read.times).toEqual(times);
      for (const { path, type, cells } of columns) {
        const values = read.fields.map((fields) => (Object.hasOwn(fields, path) ? fields[path] : undefined));
        const isWide = type.endsWith("int64");
        expect(values.map((value) => (isWide && value !== undefined ? BigInt(value) : value))).toEqual(cells);
      }
    }),
  );
});

test("a long column of floats is written as each of its values is alone", async () => {
  const textOf = async (...batches) => {
    const table = {
      fields: [{ path: "v", type: batches[0] instanceof Float32Array ? "float32" : "float64" }],
      batches: () => batches.map((values) => ({ times: new BigInt64Array(values.length), columns: [{ values }] })),
    };
    const pieces = [];
    for await (const piece of writeTable(table)) pieces.push(piece);
    return Buffer.concat(pieces).toString();
  };
  const usual = fc.oneof(
    fc.double({ min: -1e15, max: -1e-300, noNaN: true }),
    fc.nat(),
    fc.constant(-1.2345678901234567e-6),
  );
  const odd = fc.array(fc.constantFrom(NaN, -0, Infinity, 2 ** 53, -1e21), { maxLength: 1 });
  const types = fc.constantFrom(Float64Array, Float32Array);
  await fc.assert(
    fc.asyncProperty(
      fc.array(usual, { minLength: 256, maxLength: 600, size: "max" }),
      odd,
      types,
      async (most, last, Type) => {
        const values = Type.from([...most, ...last]);
        expect(await textOf(values)).toBe(await textOf(...Array.from(values, (value) => Type.of(value))));
      },
    ),
    { numRuns: 30 },
  );
  const longest = new Float64Array(512).fill(-1.2345678901234567e-6);
  expect((await textOf(longest)).split("\n").at(-2)).toBe("0.000000000,-0.0000012345678901234567");
});
