import { expect, test } from "vitest";
import { asJson } from "./plain-payload.js";

test.each([
  ["ON", '"ON"'],
  ['say "hi"\r\n', '"say \\"hi\\""'],
  ["[WARN] low", '"[WARN] low"'],
  ["[12:00] up", '"[12:00] up"'],
  ["21.5 °C", '"21.5 °C"'],
  ['"a" or "b"', '"\\"a\\" or \\"b\\""'],
  ["007", '"007"'],
  ["+05.20", "5.2"],
  ["nan", "NaN"],
  ["23.5\0", "23.5"],
])("makes JSON of %j", (plain, json) => expect(asJson(Buffer.from(plain)).toString()).toBe(json));

test.each([
  '{"a":1}',
  ' {"cut":',
  "[1, 2]",
  "[1",
  "[]",
  '"ON"',
  " 9007199254740993\n",
  "true",
  "\x01\x02",
  Buffer.of(0xff, 0xd8),
])("leaves %j to the parser", (given) => {
  const payload = Buffer.from(given);
  expect(asJson(payload)).toBe(payload);
});
