import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../../test/run.js";

const ODD_VALUES = ["null", "NaN", '"x"', "true", "9007199254740993", "1e400", "-0", "[1]", "1.", "1 2", "}"];
const edits = fc.array(
  fc.record({
    row: fc.nat(299),
    member: fc.constantFrom("t", "a", "b", "mode"),
    value: fc.constantFrom(...ODD_VALUES),
  }),
  { maxLength: 6 },
);

test("rows that differ only in their numbers read as they do when no two are spaced alike", async () => {
  const layouts = fc.constantFrom(["", "\n", "\n"], ["[", ",", "]"], ["", "\r\n", ""]);
  await fc.assert(
    fc.asyncProperty(edits, layouts, async (changes, [head, between, tail]) => {
      const rows = Array.from({ length: 300 }, (_, i) => ({
        t: `${i}.5`,
        a: `${i - 9}`,
        b: `${Math.sin(i)}`,
        mode: '"é"',
      }));
      for (const { row, member, value } of changes) rows[row][member] = value;
      const read = async (spaceOf) => {
        const lines = rows.map(
          ({ t, a, b, mode }, i) => `{"a":${spaceOf(i)}${a},"t":${t},"p":{"b":[${b}]},"mode":${mode},"ok":true}`,
        );
        const { times, fields, warnings } = await load(head + lines.join(between) + tail);
        return { times, fields, warnings };
      };
      expect(await read(() => " ")).toEqual(await read((i) => (i % 2 === 0 ? " " : "\t")));
    }),
  );
});

test("a run goes on through many blocks and windows", async () => {
  const lines = Array.from({ length: 60_000 }, (_, i) => `{"time_ms":${i},"name":"${"x".repeat(30)}","v":${i / 8}}\n`);
  const { times, fields, codes } = await load(lines.join(""));
  expect([times.length, codes]).toEqual([60_000, []]);
  expect(
    fields.every(({ v, name }, i) => v === i / 8 && name.length === 30 && times[i] === BigInt(i) * 1_000_000n),
  ).toBe(true);
});
