import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createParser } from "../index.js";
import { MessagePattern } from "./message-pattern.js";

async function parseAll(texts, options) {
  const host = new RecordingHost();
  const { value: parser } = await createParser({ topic: "t", encoding: "json" }, host.parserView("t"), options);
  const codes = texts.map((text, i) => {
    const message = { time: BigInt(i), payload: Buffer.from(text, "latin1") };
    try {
      parser.preview?.(message);
    } catch {
      // Parsing reports it.
    }
    return parser.parse(message).error?.code;
  });
  return { rows: host.rows("t"), warnings: host.warnings, codes };
}

const odd = fc.constantFrom(
  "null",
  "true",
  "NaN",
  "-inf",
  "9007199254740993",
  '"a\\n"',
  '"\xff"',
  '"x"',
  "[1]",
  "{}",
  "",
  "1.",
  '"',
);
const mostly = (usual: fc.Arbitrary<string>) =>
  fc.oneof({ weight: 20, arbitrary: usual }, { weight: 1, arbitrary: odd });
const number = mostly(fc.double({ noNaN: true, noDefaultInfinity: true }).map(String));
const cells = fc.tuple(
  number,
  number,
  mostly(fc.boolean().map(String)),
  mostly(fc.constantFrom('"t1"', '""', '"\xc3\xa9:"')),
);
const STAMPS = [
  (i) => `"timestamp":${1750000000123456789n + BigInt(i)},`,
  (i) => `"timestamp":"2025-06-15T10:00:${10 + i}Z",`,
  (i) => `"stamp":{"sec":${i + 1},"nanosec":5},`,
  (i) => (i > 3 ? `"time":${i}.5,` : ""),
  () => "",
];

test("messages that fit a pattern give what they give without one", async () => {
  const read = vi.spyOn(MessagePattern.prototype, "read");
  const settings = fc.constantFrom({ live: true }, {}, { timeField: "timestamp" }, { live: true, timeField: "a" });
  await fc.assert(
    fc.asyncProperty(
      fc.array(cells, { maxLength: 40, size: "max" }),
      fc.constantFrom(...STAMPS),
      settings,
      async (all, stamp, options) => {
        const texts = all.map(
          ([a, b, on, note], i) => `{${stamp(i)}"a":${a}, "f1": {"b":[${b},null]},"on":${on},"note":${note}}`,
        );
        const quick = await parseAll(texts, options);
        const none = vi.spyOn(MessagePattern, "of").mockReturnValue(undefined);
        const slow = await parseAll(texts, options);
        none.mockRestore();
        expect(quick).toEqual(slow);
      },
    ),
  );
  expect(read.mock.results.filter(({ value }) => value).length).toBeGreaterThan(100);
});
