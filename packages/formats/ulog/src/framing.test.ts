import fc from "fast-check";
import { expect, test } from "vitest";
import { data, f32, format, join, keyValue, load, log, record, subscribe, SYNC, u16, u64 } from "../test/build-log.js";

const START = log(
  record("I", keyValue("char[3] sys_name", "PX4")),
  format("a:uint64_t timestamp;float v;"),
  format("b:uint64_t timestamp;a inner;uint8_t[2] _padding0;"),
  subscribe(0, "a"),
  subscribe(1, "b"),
);
const COUNT = 60;
const MESSAGES = Array.from({ length: COUNT }, (_, i) =>
  i % 3 ? data(0, u64(i), f32(i + 0.5)) : data(1, u64(i), u64(7), f32(i + 0.5)),
);
const WHOLE = join(START, MESSAGES);
const startOf = (index) => START.length + join(MESSAGES.slice(0, index)).length;
const allBut = (...lost) => [...MESSAGES.keys()].filter((i) => !lost.includes(i));

/** Which messages were read. Fails if any was read wrongly. */
function expectIntact(host) {
  const rows = [...host.rows("a"), ...host.rows("b")];
  const indexes = rows.map(({ time }) => Number(time) / 1000);
  expect(rows.map(({ fields }) => fields.v ?? fields["inner.v"])).toEqual(indexes.map((i) => i + 0.5));
  return indexes.sort((x, y) => x - y);
}

test("a cut at any byte costs only the record that it is in", async () => {
  for (let whole = 0, end = START.length; end < WHOLE.length; end++) {
    if (end === startOf(whole + 1)) whole++;
    const { host } = await load(WHOLE.subarray(0, end));
    expect(expectIntact(host)).toHaveLength(whole);
    const warning = { code: "truncated", message: expect.stringContaining(`byte ${startOf(whole)};`), count: 1 };
    expect(host.warnings).toEqual(end === startOf(whole) ? [] : [warning]);
  }
});

test.each([
  ["size", 0, 0x21],
  ["size, by far", 1, 0xf0],
  ["type", 2, 0x01],
  ["id", 3, 0x55],
])("a wrong %s costs only its record", async (_, at, byte) => {
  const { host, codes } = await load(WHOLE.with(startOf(20) + at, byte));
  expect([expectIntact(host), codes]).toEqual([allBut(20), ["corrupt"]]);
  expect(host.warnings[0].message).toContain(`byte ${startOf(20)}`);
});

test("a wiped stretch takes the record in which it starts, and not one that ends before it", async () => {
  const wiped = async (start) => expectIntact((await load(Buffer.from(WHOLE).fill(0, start, startOf(23) - 2))).host);
  expect(await wiped(startOf(21) - 1)).toEqual(allBut(20, 21, 22));
  expect(await wiped(startOf(21))).toEqual(allBut(21, 22));
});

test("reading resumes at a sync marker, or at a subscription, after damage longer than a piece", async () => {
  const junk = Buffer.alloc(5000, 0xff);
  const bytes = join(START, MESSAGES[1], junk, SYNC, MESSAGES[2], junk, subscribe(5, "a"), data(5, u64(9), f32(9.5)));
  const { host } = await load(bytes, { pieceBytes: 512 });
  expect(expectIntact(host)).toEqual([1, 2, 9]);
  expect(host.warnings.map(({ message }) => /\d+ bytes/.exec(message)[0])).toEqual(["5000 bytes", "5000 bytes"]);
});

test.each("ABCDFILMOPQRSZ".split(""))("a long run of the letter %s is damage, and no records", async (letter) => {
  const before = WHOLE.subarray(0, startOf(21) - 2);
  const { host, codes } = await load(join(before, letter.repeat(50_000), MESSAGES.slice(21)));
  expect([expectIntact(host), codes]).toEqual([allBut(20), ["corrupt"]]);
});

test("noise over a header, of any length, is never read as data and costs only what it touches", async () => {
  const noise = fc.uint8Array({ minLength: 30, maxLength: 200 });
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: startOf(1), max: startOf(40) }), noise, fc.nat(300), async (at, junk, piece) => {
      const bytes = Buffer.from(WHOLE);
      bytes.set(junk, at);
      const { host, codes } = await load(bytes, { pieceBytes: piece + 1 });
      const untouched = allBut().filter((i) => startOf(i + 1) + 5 <= at || startOf(i) >= at + junk.length);
      expect(expectIntact(host)).toEqual(expect.arrayContaining(untouched));
      expect(codes).toContain("corrupt");
    }),
  );
});

test("any damage ends in data or in an error, and the same for every size of piece", async () => {
  const others = [
    record("P", keyValue("float GAIN", f32(1))),
    record("M", "\0", keyValue("char[2] note", "hi")),
    record("Q", "\x01", keyValue("float GAIN", f32(1))),
    record("L", "6", u64(1), "text"),
    record("C", "6", u16(1), u64(1), "text"),
    record("O", u16(1)),
    SYNC,
  ];
  const sound = join(
    START,
    others.flatMap((other, i) => [other, MESSAGES[i]]),
  );
  const edits = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 12 });
  const outcome = ({ result, host }) => [result.error?.code, result.ok && [host.rows("a"), host.metadata]];
  await fc.assert(
    fc.asyncProperty(edits, fc.nat(sound.length), async (changes, cut) => {
      const bytes = changes.reduce((edited, [at, byte]) => edited.with(at, byte), sound).subarray(0, -cut || undefined);
      const whole = outcome(await load(bytes));
      expect([undefined, "empty-file", "truncated", "unknown-format", "unsupported"]).toContain(whole[0]);
      expect(outcome(await load(bytes, { pieceBytes: 16 }))).toEqual(whole);
    }),
  );
});

test("a record that has lost its end is not believed for the zeros that come to follow it", async () => {
  const rest = join(f32(123), u64(0, 0), f32(1));
  const { host, codes } = await load(join(WHOLE.subarray(0, startOf(21) - 4), rest, MESSAGES.slice(22)));
  expect([expectIntact(host), codes]).toEqual([allBut(20, 21), ["corrupt"]]);
});
