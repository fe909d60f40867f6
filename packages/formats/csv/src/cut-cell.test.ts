import { expect, test } from "vitest";
import { load } from "../test/load.js";

const table = (cellOf, rowCount, last) =>
  `t,a,v\n${Array.from({ length: rowCount }, (_, i) => `${i},1,${cellOf(i)}\n`).join("")}${rowCount},1,${last}`;

test.each([
  ["12", 30, (i) => `${1234 + i}.5678`],
  ["1264.567", 30, (i) => `${1234 + i}.5678`],
  ["3.2", 3, (i) => `${i}.50`],
  ["3.", 3, (i) => `${i}.5`],
  ["1.25e-0", 30, () => "1.25e+03"],
  ["10", 30, (i) => 1000 + i],
  ["12:00:3", 30, (i) => `12:00:${10 + i}`],
  ["fal", 2, () => "true"],
  ["12\0\0\0", 30, () => "1234.5678"],
  ["12", 100_000, () => "1234.5678"],
])("a last cell %j after %i of a fixed form is no sample", async (last, rowCount, cellOf) => {
  const { fields, codes } = await load(table(cellOf, rowCount, last));
  expect([fields.length, fields.at(-1), codes]).toEqual([rowCount + 1, { a: 1 }, ["truncated"]]);
});

test.each([
  ["12\n", 30, () => "1234.5678"],
  ['"12"', 30, () => "1234.5678"],
  ["9.5678", 30, () => "1234.5678"],
  ["12", 30, (i) => i / 8],
  ["3", 3, (i) => `${i}.5`],
  ["998", 30, (i) => 1000 + i],
  ["0", 30, (i) => 1000 + i],
])("a last cell %j after %i others is whole", async (last, rowCount, cellOf) => {
  const { fields, codes } = await load(table(cellOf, rowCount, last));
  expect([fields.at(-1), codes]).toEqual([{ a: 1, v: Number(last.replaceAll('"', "")) }, []]);
});

test("a row whose only field or whose time is cut is left out", async () => {
  const rows = Array.from({ length: 30 }, (_, i) => `${i}.500,${i}.250\n`).join("");
  for (const header of ["t,v", "v,t"]) {
    const { fields, codes } = await load(`${header}\n${rows}30.500,3`);
    expect([fields.length, codes]).toEqual([30, ["truncated"]]);
  }
});
