import { createBits, type LoadOptions, setBit, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { expect, it, vi } from "vitest";
import { TableLoader } from "./loader.js";
import type { LeafColumn, NestedColumn } from "./nested-column.js";
import { decimalText, widenFloat16 } from "../../bytes/values.js";

const leaf = (...values: number[]): LeafColumn => ({
  kind: "leaf",
  type: "float64",
  values: Float64Array.from(values),
});
const list = (offsets: number[], element: NestedColumn) =>
  ({ kind: "list", offsets: Int32Array.from(offsets), element }) as const;
const named = (columns: Record<string, NestedColumn>) =>
  Object.entries(columns).map(([name, column]) => ({ name, column }));

function loaderOf(options: LoadOptions = { rowTime: true }) {
  const host = new RecordingHost();
  const view = host.parserView("t");
  return { host, view, loader: new TableLoader(view, options), fields: () => host.rows("t").map((row) => row.fields) };
}

it("adds fields as lists grow, and counts the rows in which one is clamped", () => {
  const { host, loader, fields } = loaderOf({ rowTime: true, arrayLimit: 2 });
  unwrap(loader.append(2, named({ a: list([0, 1, 1], leaf(1)) })));
  unwrap(loader.append(2, named({ a: list([0, 3, 6], leaf(2, 3, 4, 5, 6, 7)) })));
  expect(fields()).toEqual([{ "a[0]": 1 }, {}, { "a[0]": 2, "a[1]": 3 }, { "a[0]": 5, "a[1]": 6 }]);
  expect(host.warnings).toMatchObject([{ code: "array-clamped", count: 2 }]);
});

it("makes the members of a null struct null, and keeps equal paths apart", () => {
  const { host, loader, fields } = loaderOf();
  const validity = createBits(2);
  setBit(validity, 1);
  unwrap(
    loader.append(
      2,
      named({ "a.b": leaf(1, 2), a: { kind: "struct", members: named({ b: leaf(3, 4) }), validity }, "": leaf(5, 6) }),
    ),
  );
  expect(fields()).toEqual([
    { "a.b": 1, column_3: 5 },
    { "a.b": 2, "a.b_2": 4, column_3: 6 },
  ]);
  expect(host.warnings).toMatchObject([{ code: "duplicate-name" }]);
});

it.each([
  ["auto", [{ "m.7": 1, "m.8": 2 }, { "m.8": 3 }]],
  [
    "off",
    [
      { "m[0].key": 7, "m[0].value": 1, "m[1].key": 8, "m[1].value": 2 },
      { "m[0].key": 8, "m[0].value": 3 },
    ],
  ],
] as const)("flattens a map with `arrayKeys` %s", (arrayKeys, expected) => {
  const { loader, fields } = loaderOf({ rowTime: true, arrayKeys });
  const entries = { kind: "struct", members: named({ key: leaf(7, 8, 8), value: leaf(1, 2, 3) }) } as const;
  unwrap(loader.append(2, named({ m: { ...list([0, 2, 3], entries), isMap: true } })));
  expect(fields()).toEqual(expected);
});

it("reads a decimal time column exactly, and numbers rows across a gap", () => {
  const timed = loaderOf({});
  unwrap(timed.loader.append(1, named({ time: { ...leaf(1750000000.1234567), exact: ["1750000000123456789e-9"] } })));
  expect(timed.host.rows("t")).toEqual([{ time: 1_750_000_000_123_456_789n, fields: {} }]);
  const { host, loader } = loaderOf();
  loader.skip(5);
  unwrap(loader.append(1, named({ a: leaf(1) })));
  expect(host.rows("t")[0]!.time).toBe(5_000_000_000n);
});

it("takes fewer rows at once when one row has very many fields, and stops at the limit on fields", () => {
  const cube = (side: number, rowCount: number) => {
    const offsets = (length: number) => Array.from({ length: length + 1 }, (_, i) => i * side);
    const elements: LeafColumn = { kind: "leaf", type: "uint8", values: new Uint8Array(side ** 3) };
    const element = list(offsets(side), list(offsets(side * side), elements));
    return named({ a: list([0, ...Array.from({ length: rowCount }, () => side)], element) });
  };
  const { view, loader } = loaderOf();
  const append = vi.spyOn(view, "appendColumns").mockReturnValue({ ok: true, value: undefined });
  unwrap(loader.append(8000, cube(11, 8000)));
  const [times, columns] = append.mock.calls[0]!;
  expect([times.length, columns.length, loader.storedRows]).toEqual([2000, 1331, 8000]);
  expect(loaderOf().loader.append(1, cube(47, 1))).toMatchObject({
    error: { code: "limit", message: expect.stringContaining("100000") },
  });
});

it("widens half floats, and spells out decimals in either byte order", () => {
  const halves = [0x3c00, 0xc100, 0x7bff, 0x0001, 0x8000, 0xfc00, 0x7e00].map(widenFloat16);
  expect(halves).toEqual([1, -2.5, 65504, 2 ** -24, -0, -Infinity, NaN]);
  expect([true, false].map((little) => decimalText(Uint8Array.of(0xff, 0x01), little, 2))).toEqual([
    "511e-2",
    "-255e-2",
  ]);
});
