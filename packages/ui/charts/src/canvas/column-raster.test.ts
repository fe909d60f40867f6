import fc from "fast-check";
import { expect, test } from "vitest";
import { ColumnRaster, MOST_LINES } from "./column-raster.js";

const [COLUMNS, ROWS] = [4, 12];

test("upright strokes give the pixels that painting one after the other does", () => {
  const row = fc.integer({ min: -3, max: ROWS + 3 });
  const strokes = fc.array(fc.tuple(fc.integer({ min: 0, max: COLUMNS - 1 }), row, row), { maxLength: 6 });
  const raster = new ColumnRaster();
  fc.assert(
    fc.property(fc.array(strokes, { maxLength: MOST_LINES, size: "max" }), (lines) => {
      const expected = new Uint32Array(COLUMNS * ROWS);
      const inked = lines.map((line, place) => {
        for (const [column, from, to] of line)
          for (let y = Math.max(0, Math.min(from, to)); y <= Math.min(ROWS - 1, Math.max(from, to)); y++)
            expected[y * COLUMNS + column] = place + 1;
        const x = Float64Array.from(line.flatMap(([column]) => [column, column, column]));
        return { ink: place + 1, pixels: { x, y: Float64Array.from(line.flatMap(([, from, to]) => [from, to, NaN])) } };
      });
      const picture = new Uint32Array(COLUMNS * ROWS).fill(99);
      raster.draw(picture, COLUMNS, inked);
      expect(picture).toEqual(expected);
    }),
  );
});

test("a slope leaves no column or row out", () => {
  const picture = new Uint32Array(9);
  new ColumnRaster().draw(picture, 3, [{ ink: 1, pixels: { x: Float64Array.of(0, 2.5), y: Float64Array.of(0, 2.5) } }]);
  expect(picture.join("")).toBe("100110011");
});
