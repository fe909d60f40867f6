import { unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keepTimedRows } from "../flatten/table/timed-rows.js";
import { TableClock } from "./table-clock.js";
import { chooseTimeColumns } from "./time-column.js";
import { isTimeName, unitOfName } from "./time-names.js";
import { timeOfNumber } from "./time-number.js";

const number = (name) => ({ name, kind: "number" });
const text = (name, ...texts) => ({ name, kind: "text", texts });
const choose = (columns, options = {}) => unwrap(chooseTimeColumns(columns, options, new RecordingHost()));

function load(candidate, values, options = {}) {
  const host = new RecordingHost();
  const topic = unwrap(host.ensureTopic("table"));
  const field = unwrap(host.ensureField(topic, "row", "int32"));
  const clock = unwrap(TableClock.create([candidate], options, host));
  const times = unwrap(clock.read(0, values.length, [{ values }]));
  const timed = keepTimedRows(times, [{ field, values: Int32Array.from(values.keys()) }]);
  unwrap(host.appendColumns(topic, timed.times, timed.columns));
  const rows = host.rows("table");
  return { rows, times: rows.map((row) => row.time), codes: host.warnings.map((warning) => warning.code) };
}

describe("the time column", () => {
  test.each([
    [["T", "time"], ["time-column-guessed"]],
    [["T", "volts"], []],
    [["t", "T"], []],
  ])("among %j is the first, with the warnings %j", (names, codes) => {
    const host = new RecordingHost();
    expect(unwrap(chooseTimeColumns(names.map(number), {}, host))).toEqual([0]);
    expect(host.warnings.map(({ code }) => code)).toEqual(codes);
  });

  test.each([
    ...["t", "Time", "timestamp", "stamp", "DateTime", "__time", "%time", "#timestamp", "Time (UTC)"].map((n) => [
      n,
      undefined,
    ]),
    ["ts", undefined],
    ["timestamps", undefined],
    ["Time (s)", "s"],
    ["#timestamp [ns]", "ns"],
    ["timestamp_ns", "ns"],
    ["TimeUS", "us"],
    ["t/µs", "us"],
    ["timeMs", "ms"],
    ["Time (min)", "min"],
  ])("may be named %s", (name, unit) => {
    expect([isTimeName(name), unitOfName(name)]).toEqual([true, unit]);
  });

  test.each(["timeout", "temp", "T (°C)", "t[0]", "t1", "th", "lap_time", "time_to_go", "stamp.sec"])(
    "is not %s",
    (name) => expect(isTimeName(name)).toBe(false),
  );

  test("is found by name, then by type, then by its text", () => {
    const columns = [text("a", "2025-06-01 12:00"), { name: "b", kind: "timestamp", unit: "ms" }, number("t")];
    expect([choose(columns), choose(columns.slice(0, 2)), choose(columns.slice(0, 1))]).toEqual([[2], [1], [0]]);
  });

  test("may be a date and a time of day", () => {
    expect(choose([number("v"), text("Date", "2025-06-01"), text("Time", "12:00:00")])).toEqual([1, 2]);
    expect(choose([text("day", "2025-06-01"), text("at", "12:00:00")])).toEqual([0, 1]);
  });

  test("follows `timeColumn`, which must name a column", () => {
    expect(choose([number("t"), number("tick")], { timeColumn: "tick" })).toEqual([1]);
    expect(() => choose([number("t"), number("tick")], { timeColumn: "tock" })).toThrow(/"tock".*t, tick/);
  });

  test("falls back to the row number", () => {
    const values = Float64Array.of(7, 8);
    expect(load(number("v"), values)).toMatchObject({ times: [0n, 10n ** 9n], codes: ["no-time-column"] });
    expect(load(number("t"), values, { rowTime: true, timeUnit: "us" })).toMatchObject({
      times: [0n, 1000n],
      codes: [],
    });
  });
});

describe("numeric times", () => {
  test.each([1n, 10n ** 3n, 10n ** 6n, 10n ** 9n])("get their unit from their size, at %d a second", (perSecond) => {
    const values = BigInt64Array.of(0n, 0n, 1_750_000_000n * perSecond);
    expect(load(number("t"), values).times).toEqual([0n, 0n, 1_750_000_000n * 10n ** 9n]);
  });

  test("take the type's unit before the name's", () => {
    expect(load({ name: "t_s", kind: "timestamp", unit: "us" }, BigInt64Array.of(5n)).times).toEqual([5000n]);
    expect(load(number("t_ms"), Float64Array.of(5)).times).toEqual([5_000_000n]);
  });

  test("are doubted when seconds would put rows far apart", () => {
    const values = Float64Array.of(20_000_000, 20_004_000, 20_008_000);
    expect(load(number("t"), values).codes).toEqual(["time-unit-guessed"]);
    expect(load(number("t"), values, { timeUnit: "s" }).codes).toEqual([]);
  });

  test("leave out a row that does not fit int64", () => {
    const { rows, codes } = load(number("t_s"), BigInt64Array.of(1n, 9_223_372_037n, 9_223_372_036n));
    expect([rows.map((row) => row.fields.row), codes]).toEqual([[0, 2], ["bad-time"]]);
    expect(load(number("t"), Float64Array.of(Number.NaN, 1)).times).toEqual([10n ** 9n]);
  });

  test("round from a binary float to the nearest nanosecond", () => {
    const nearHalves = fc.nat().map((ns) => (ns + 0.5) / 1e9);
    fc.assert(
      fc.property(fc.oneof(nearHalves, fc.double({ min: -9e9, max: 9e9, noNaN: true })), (seconds) => {
        expect(timeOfNumber(seconds, "s")).toBe(BigInt(seconds.toFixed(9).replace(".", "")));
      }),
    );
  });
});

describe("date text", () => {
  const read = (texts, options = {}) => load(text("t", ...texts), texts, options).times;
  const iso = (...dates) => dates.map((date) => BigInt(Date.parse(date)) * 1_000_000n);

  test.each([
    "2025-06-21T15:04:05Z",
    "2025-06-21 17:04:05+02:00",
    "2025/6/21 15:04:05 UTC",
    "20250621T150405",
    "21.06.2025 15:04:05,000",
    "6/21/25 3:04:05 PM",
    "21/06/2025, 15:04:05",
    "21-Jun-2025 15:04:05",
    "June 21, 2025 3:04:05\u202fpm",
    "Sat, 21 Jun 2025 10:04:05 -0500",
    "Sat Jun 21 15:04:05 2025",
  ])("may be %s", (date) => expect(read([date])).toEqual(iso("2025-06-21T15:04:05Z")));

  test("keeps nanoseconds", () => expect(read(["1970-01-01 00:00:01.000000007"])).toEqual([1_000_000_007n]));

  test.each(["2025-02-30", "2025-13-01", "2025-06-01 25:00", "2025-06-01 12:61", "2300-01-01", "2025-06-01 1:00 XYZ"])(
    "is not %s",
    (date) => expect(read([date, "2025-06-01 00:00"])).toEqual(iso("2025-06-01")),
  );

  test("tells day from month by any row, or asks", () => {
    expect(read(["03/04/2025", "03/13/2025"])).toEqual(iso("2025-03-04", "2025-03-13"));
    expect(read(["03/04/2025", "13/04/2025"])).toEqual(iso("2025-04-03", "2025-04-13"));
    expect(() => read(["03/04/2025", "05/04/2025"])).toThrow("`timeFormat`");
    expect(() => read(["03.04.2025", "05.04.2025"])).toThrow('`timeFormat`, as in "%d.%m.%Y');
    expect(() => read(["03/04/2025", "13/04/2025", "04/13/2025"])).toThrow("`timeFormat`");
  });

  test.each(["%m/%d/%Y %H:%M:%S", "MM/dd/yyyy HH:mm:ss.zzz", "M/D/YYYY H:m:s"])(
    "follows the pattern %s",
    (timeFormat) => expect(read(["03/04/2025 10:00:00.250"], { timeFormat })).toEqual(iso("2025-03-04T10:00:00.25Z")),
  );

  test("refuses a wrong pattern or zone", () => {
    expect(() => read(["1"], { timeFormat: "%Q" })).toThrow('unknown token "%Q"');
    expect(() => read(["1"], { timeZone: "Mars/Olympus" })).toThrow("`timeZone`");
  });

  test("stays in order through the hour that a zone repeats", () => {
    const local = ["01:30", "02:30", "02:10", "03:00"].map((clock) => `2025-10-26 ${clock}`);
    expect(read(local, { timeZone: "Europe/Berlin" })).toEqual(
      iso("2025-10-25T23:30Z", "2025-10-26T00:30Z", "2025-10-26T01:10Z", "2025-10-26T02:00Z"),
    );
  });

  test("with no hours runs on past the hour", () => {
    expect(read(["59:59.5", "00:00.5"])).toEqual(iso("1970-01-01T00:59:59.5Z", "1970-01-01T01:00:00.5Z"));
  });

  test("with no date runs on past midnight", () => {
    expect(read(["23:59:59", "00:00:01"])).toEqual(iso("1970-01-01T23:59:59Z", "1970-01-02T00:00:01Z"));
  });
});
