import { describe, expect, test } from "vitest";
import { parse } from "../../test/run.js";

const live = (payloads, options = {}) => parse("json", payloads, { live: true, ...options });
const stamped = (...stamps) => stamps.map((stamp) => `{"timestamp": ${stamp}}`);

describe("fields", () => {
  test("a value of another type goes to a sibling", async () => {
    const values = ["0", "0.5", '"N"', "true", "9007199254740993", "2"];
    expect(await live(values.map((value) => `{"v": ${value}}`))).toMatchObject({
      fields: [
        { v: 0 },
        { v: 0.5 },
        { "v@string": "N" },
        { "v@bool": true },
        { "v@int64": 9007199254740993n },
        { v: 2 },
      ],
      codes: ["type-changed", "type-changed", "type-changed"],
    });
  });

  test("a 64-bit field takes small integers too", async () => {
    const { fields } = await live(["18446744073709551615", "7", "-1", "1e30"].map((value) => `{"v": ${value}}`));
    expect(fields).toEqual([{ v: 2n ** 64n - 1n }, { v: 7n }, { "v@float64": -1 }, { "v@float64": 1e30 }]);
  });

  test("keys that give one path get suffixes that take no other's", async () => {
    const { fields, codes } = await live(['{"a.b": 1, "a": {"b": 2}, "c": 3, "c": 4, "c_2": 5, "": 6}']);
    expect(fields).toEqual([{ "a.b": 1, "a.b_2": 2, c: 3, c_3: 4, c_2: 5, column_6: 6 }]);
    expect(codes).toEqual(["duplicate-name", "duplicate-name"]);
  });

  test("keys may change their order and their spelling", async () => {
    const { fields } = await live(['{"a": 1, "ab": 2}', '{"ab": 3, "\\u0061": 4}', '{"a": 5}']);
    expect(fields).toEqual([{ a: 1, ab: 2 }, { ab: 3, a: 4 }, { a: 5 }]);
  });

  test("an array is clamped, with a warning that names it and the flag", async () => {
    const { fields, host } = await live(['{"r": [1, 2, {"x": [3]}], "v": 4}'], { arrayLimit: 2 });
    expect(fields).toEqual([{ "r[0]": 1, "r[1]": 2, v: 4 }]);
    expect(host.warnings).toMatchObject([
      { code: "array-clamped", message: expect.stringMatching(/"log\/r".*`arrayLimit`/) },
    ]);
  });

  test("a bad batch leaves no row and no field", async () => {
    const { host, times } = await live(['[{"a": 1}, {"b": ', '{"c": 1}']);
    expect([times, host.types("log")]).toEqual([[101n], { c: "float64" }]);
  });

  test("a message with too many fields uses up none of the room", async () => {
    const wide = `{${Array.from({ length: 100_001 }, (_, i) => `"k${i}":1`).join()}}`;
    expect(await live([wide, '{"v": 1}'])).toMatchObject({ failures: ["limit"], fields: [{ v: 1 }] });
  });
});

describe("live time", () => {
  test("is the exact stamp, in a unit that its size tells, and is no field", async () => {
    const read = await live(
      stamped(
        "1750000000.123456",
        "1750000000123.456",
        "1750000000123456",
        "1750000000123456000",
        '"2025-06-15T15:06:40.123456Z"',
      ),
    );
    expect(read.times).toEqual(Array.from({ length: 5 }, () => 1750000000123456000n));
    expect([read.host.types("log"), read.codes]).toEqual([{}, []]);
  });

  test("is each row's own in a batch", async () => {
    expect((await live([`[${stamped(0, 1.0002).join()}]`])).times).toEqual([0n, 1_000_200_000n]);
  });

  test("is the time of arrival, and then the last stamp", async () => {
    expect(await live(["{}"])).toMatchObject({ times: [100n], codes: [] });
    const { times, host } = await live(["{}", ...stamped(2), "{}", ...stamped("NaN")]);
    expect(times).toEqual([100n, 2_000_000_000n, 2_000_000_000n, 2_000_000_000n]);
    expect(host.warnings).toMatchObject([{ code: "bad-time", count: 2 }]);
  });

  test("follows `timeField` and `timeUnit`", async () => {
    const message = '{"timestamp": 1, "clock": {"up_ms": 5}}';
    expect(await live([message], { timeField: "clock.up_ms" })).toMatchObject({
      times: [5_000_000n],
      fields: [{ timestamp: 1 }],
    });
    expect((await live([message], { timeUnit: "us" })).times).toEqual([1000n]);
    expect(await live([message], { timeField: "missing" })).toMatchObject({ times: [100n], codes: ["bad-time"] });
  });

  test("may be seconds and nanoseconds", async () => {
    const { times, fields } = await live(stamped('{"sec": 1, "nsec": 2}'));
    expect([times, fields]).toEqual([[1_000_000_002n], [{}]]);
  });

  test("points out a doubtful unit, and guesses no day or month", async () => {
    expect((await live(stamped(20000, 20100, 20200, 20300))).codes).toEqual(["time-unit-guessed"]);
    expect(await live(stamped('"03/04/2025"'))).toMatchObject({ times: [100n], codes: ["bad-time"] });
    expect((await live(stamped('"01/13/1970"'))).times).toEqual([12n * 86_400n * 10n ** 9n]);
  });
});

describe("time in a file", () => {
  const message = '{"timestamp": 2, "header": {"stamp": {"sec": 3, "nanosec": 4}}}';

  test.each([
    [undefined, 100n],
    ["publish", 7n],
    ["header", 3_000_000_004n],
    ["timestamp", 2_000_000_000n],
  ])("follows `timeField` %s, and every stamp is a field", async (timeField, time) => {
    const fields = [{ timestamp: 2, "header.stamp.sec": 3 }];
    expect(await parse("json", [message], { timeField })).toMatchObject({ times: [time], fields, codes: [] });
  });

  test("falls back to the log time if the stamp is 0 or missing", async () => {
    const read = await parse("json", [...stamped(0), "{}"], { timeField: "timestamp" });
    expect(read).toMatchObject({ times: [100n, 101n], codes: ["bad-time"] });
  });
});
