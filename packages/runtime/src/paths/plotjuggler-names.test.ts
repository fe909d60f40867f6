import { expect, test } from "vitest";
import { generated, runtimeWith, samplesOf } from "../../test/generated.js";
import { spellsOutTopic } from "./resolve.js";

const turned = (prefix, radians) =>
  Object.fromEntries(
    Object.entries({ x: 0, y: 0, z: Math.sin(radians / 2), w: Math.cos(radians / 2) }).map(([part, value]) => [
      prefix + part,
      value,
    ]),
  );

const robot = {
  attitude: [[0, { "q[0]": 1, "q[1]": 2, "q[10]": 3 }]],
  gyro: [[0, { x: 1, "esc[2].rpm": 2, "a.1": 3, "a[1]": 4 }]],
  "gyro.1": [[0, { x: 1, y: 2 }]],
  "/odom": [[0, { "pose.covariance[7]": 1, "twist_covariance[4]": 2, "stamp.nsec": 3 }]],
  "/imu": [0.5, 1].map((yaw, time) => [time, turned("orientation.", yaw)]),
  "/quat": [[0, turned("", 2)]],
};

test.each([
  ["attitude/q.01", "attitude/q[1]"],
  ["attitude/q.10", "attitude/q[10]"],
  ["/attitude/q/0", "attitude/q[0]"],
  ["q.1", "attitude/q[1]"],
  ["gyro.00/x", "gyro/x"],
  ["gyro.01/x", "gyro.1/x"],
  ["gyro.00/esc.02/rpm", "gyro/esc[2].rpm"],
  ["/gyro/#0/x\t[rad s⁻¹]", "gyro/x"],
  ["/gyro/#1/x", "gyro.1/x"],
  ["gyro/a.1", "gyro/a.1"],
  ["gyro/a[1]", "gyro/a[1]"],
  ["/odom/pose/covariance/[1;1]", "/odom/pose.covariance[7]"],
  ["/odom/twist_covariance/[1;1]", "/odom/twist_covariance[4]"],
  ["/odom/stamp/nanosec", "/odom/stamp.nsec"],
])("%s names %s", async (path, name) => {
  const runtime = await runtimeWith({ robot });
  expect(runtime.resolve(path).map((info) => info.name)).toEqual([name]);
});

test.each(["gyro.00/y", "gyro.02/x", "q.02", "/10", "/odom/pose/covariance/[0;7]", "attitude/q/roll", "yaw"])(
  "%s names nothing",
  async (path) => {
    const runtime = await runtimeWith({ robot });
    expect(() => runtime.resolve(path)).toThrow("no series");
  },
);

test("a quaternion has angles once a path or a definition names one", async () => {
  const runtime = await runtimeWith({ robot });
  expect(samplesOf(runtime, "/imu/orientation/yaw")).toEqual([
    [0, expect.closeTo(0.5)],
    [1, expect.closeTo(1)],
  ]);
  expect(samplesOf(runtime, "orientation.yaw_deg")[1][1]).toBeCloseTo(57.296);
  await runtime.derive(["twice = 2 * {/quat/yaw}"]);
  expect(samplesOf(runtime, "twice")).toEqual([[0, expect.closeTo(4)]]);
  expect(runtime.datasets[0].topics).toHaveLength(Object.keys(robot).length + 3);
});

test("the angles follow a reload, and come in a later run", async () => {
  const runtime = await runtimeWith({ a: robot });
  await runtime.derive(["heading = {a:/imu/orientation/yaw}"]);
  runtime.resolve("orientation/yaw");
  await runtime.reload(runtime.datasets[0], generated("a", { "/imu": [[5, turned("orientation.", -1)]] }));
  expect(samplesOf(runtime, "heading")).toEqual([[5, expect.closeTo(-1)]]);
  const b = await runtime.load(generated("b", robot));
  expect(() => runtime.resolve("orientation/yaw")).toThrow("names several");
  runtime.remove(b);
  expect(samplesOf(runtime, "orientation/yaw")).toEqual([[5, expect.closeTo(-1)]]);
});

test("a stored series of the name wins over an angle", async () => {
  const runtime = await runtimeWith({ a: { orientation: [[0, { yaw: 9 }]] }, b: robot });
  expect(samplesOf(runtime, "orientation/yaw")).toEqual([[0, 9]]);
});

test.each([
  ["gyro.00/x", "gyro"],
  ["a.ulg:gyro.01/x", "gyro.1"],
  ["/gyro/#1/x", "gyro.1"],
])("%s has the topic %s decoded, and no other", (path, topic) => {
  expect(["gyro", "gyro.1"].filter((each) => spellsOutTopic(path, each))).toEqual([topic]);
});
