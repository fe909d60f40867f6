import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../../test/load.js";

const CELLS = [
  fc.integer({ min: -9999, max: 9999 }),
  fc.integer({ min: -99_999, max: 99_999 }).map((hundredths) => hundredths / 100),
  fc.boolean(),
  fc.constantFrom("hover", "climb, fast", "a;b", 'say "go"', "café", "x|y z", "two\nlines"),
];
const NAMES = ["v", "Gyro X (deg/s)", "amps, left", "/odom/pose.x", "q[0]", "a;b", "température", "T (°C)"];
const NOTES = ["Bench report", "rig: bench 2", "# gain = 4", "Exported 2025-06-01 12:00, by Ada", "", "Time: 12:00"];
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
];

const tables = fc.shuffledSubarray(NAMES, { minLength: 1 }).chain((names) =>
  fc.array(fc.constantFrom(...CELLS), { minLength: names.length, maxLength: names.length }).chain((kinds) =>
    fc.record({
      names: fc.constant(names),
      timeAt: fc.nat(names.length),
      rows: fc.array(fc.tuple(...kinds.map((kind) => fc.option(kind, { nil: undefined }))), { minLength: 1 }),
    }),
  ),
);
const dialects = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|", " ", ", ", " ; "),
  point: fc.constantFrom(".", ","),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
  quotesAll: fc.boolean(),
  hasUnits: fc.boolean(),
  notes: fc.subarray(NOTES),
  encode: fc.constantFrom(...ENCODINGS),
});

function save({ names, timeAt, rows }, { delimiter, point, lineEnd, quotesAll, hasUnits, notes, encode }) {
  const write = (cell = "") => {
    const text = typeof cell === "number" ? String(cell).replace(".", point) : String(cell);
    const needsQuotes =
      text.includes(delimiter.trim() || delimiter) || /["\n]/.test(text) || (delimiter === " " && !text);
    return quotesAll || needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const line = (cells, time) =>
    cells
      .toSpliced(timeAt, 0, time)
      .map((cell) => write(cell))
      .join(delimiter);
  const units = hasUnits
    ? [
        line(
          names.map(() => "m/s"),
          "s",
        ),
      ]
    : [];
  return encode([...notes, line(names, "time"), ...units, ...rows.map((row, i) => line(row, i / 2)), ""].join(lineEnd));
}

test("any mix of the ways to save a table gives the same rows", async () => {
  await fc.assert(
    fc.asyncProperty(tables, dialects, async (table, dialect) => {
      const { times, fields, codes } = await load(save(table, dialect));
      expect(times).toEqual(table.rows.map((_, i) => BigInt(i) * 500_000_000n));
      expect(fields).toEqual(table.rows.map((row) => Object.fromEntries(row.map((cell, i) => [table.names[i], cell]))));
      expect(codes).toEqual([]);
    }),
  );
});
