import { unwrap } from "@pj/base";
import { expect, it } from "vitest";
import { decompress } from "./decompress.js";

it("decodes every kind of Snappy element", () => {
  const literals = [0x04, 1, 2, 0xf0, 0, 3];
  const copies = [0x01, 3, 0x06, 2, 0, 0x03, 9, 0, 0, 0];
  const output = unwrap(decompress("snappy", Uint8Array.of(10, ...literals, ...copies), 10));
  expect([...output]).toEqual([1, 2, 3, 1, 2, 3, 1, 3, 1, 1]);
});

it.each([
  ["a literal of 4 GiB", [4, 0xfc, 0xfa, 0xff, 0xff, 0xff, 1]],
  ["a match before the start", [4, 0x01, 1]],
  ["a length that its data cannot fill", [0xff, 0xff, 0xff, 0x7f, 0x00, 1]],
  ["more bytes than it says", [4, 0x10, 1, 2, 3, 4, 5]],
  ["too few bytes", [4, 0x00, 1]],
])("refuses %s", (_, bytes) => {
  expect(decompress("snappy", Uint8Array.from(bytes), 4)).toMatchObject({ error: { code: "corrupt" } });
});
