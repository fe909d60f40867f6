import { expect, test } from "vitest";
import { ramp, runtimeWith } from "../../test/generated.js";
import { GlobFilter } from "./glob-filter.js";

const flight = { "/imu": [[0, { "accel.x": 1, "gyro.x": 2, "q[0]": 3 }]], gps: [[0, { x: 4, "pose.x": 5, "a:b": 6 }]] };

test.each([
  ["/imu/accel.x", "/imu/accel.x"],
  ["imu/accel/x", "/imu/accel.x"],
  ["gyro.x", "/imu/gyro.x"],
  ["q[0]", "/imu/q[0]"],
  ["gps/x", "gps/x"],
  ["a:b", "gps/a:b"],
  ["flight:gps/a:b", "gps/a:b"],
  ["flight.ulg:pose/x", "gps/pose.x"],
])("%s names %s", async (path, name) => {
  const runtime = await runtimeWith({ "flight.ulg": flight });
  expect(runtime.resolve(path).map((info) => info.name)).toEqual([name]);
});

test.each([
  ["x", /names several series; write one of "\/imu\/accel.x"/],
  ["ccel.x", /no series "ccel.x"; the nearest is "\/imu\/accel.x"/],
  ["imu", /that is a topic, which `topics` takes; its series are "\/imu\/accel.x"/],
])("%s is refused with what to write", async (path, message) => {
  const runtime = await runtimeWith({ "flight.ulg": flight });
  expect(() => runtime.resolve(path)).toThrow(message);
});

test("with several datasets, each listed name resolves to its own series", async () => {
  const runtime = await runtimeWith({ "a.csv": flight, "a:1.csv": flight, b: { t: ramp([0]) } });
  for (const info of runtime.listSeries()) expect(runtime.resolve(info.name)).toEqual([info]);
  expect(() => runtime.resolve("gps/x")).toThrow('"a.csv:gps/x", "a:1.csv:gps/x"');
});

test("a glob matches whole names, and one that matched nothing is an error", () => {
  const filter = new GlobFilter(["imu*", "m?tor", "batery"]);
  const names = ["/imu/raw", "my_imu", "motor", "motors", "battery"];
  expect(names.filter((name) => filter.matches(name))).toEqual(["/imu/raw", "motor"]);
  expect(() => filter.checkAllMatched()).toThrow(/"batery".*"battery"/);
});
