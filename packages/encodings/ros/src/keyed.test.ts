import { expect, it } from "vitest";
import { DIAGNOSTICS, JOINTS, load, TRANSFORMS } from "../test/channel.js";

const link = (frame_id: string, child_frame_id: string, x: number) => ({
  header: { frame_id, stamp: { sec: x, nanosec: 0 } },
  child_frame_id,
  transform: { translation: { x } },
});

const withoutStamps = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([path]) => !path.includes("header.")));

it("keys transforms by their frames, whatever their order", async () => {
  const [a, b] = [link("map", "base_link", 1), link("base_link", "laser", 2)];
  const { fields } = await load("cdr", TRANSFORMS, [{ transforms: [a, b] }, { transforms: [b] }]);
  expect(fields().map(withoutStamps)).toEqual([
    { "map.base_link.translation.x": 1, "base_link.laser.translation.x": 2 },
    { "base_link.laser.translation.x": 2 },
  ]);
  expect(fields()[1]).toMatchObject({ "base_link.laser.header.stamp.sec": 2 });
});

it("keeps indexes with `arrayKeys` off, for unnamed entries, and for a type that only shares the name", async () => {
  const off = await load("cdr", TRANSFORMS, [{ transforms: [link("map", "base", 1)] }], { arrayKeys: "off" });
  const unnamed = await load("cdr", TRANSFORMS, [{ transforms: [link("", "", 1)] }]);
  for (const { fields } of [off, unnamed])
    expect(fields()).toMatchObject([{ "transforms[0].transform.translation.x": 1 }]);
  const other = await load("cdr", { "sensor_msgs/JointState": "string[] name" }, [{ name: ["a"] }]);
  expect(other.fields()).toEqual([{ "name[0]": "a" }]);
});

it("keeps both of two entries with one name, and entries past the array limit", async () => {
  const transforms = [link("a", "b", 1), link("a", "b", 2), link("a", "c", 3)];
  const { fields, codes } = await load("cdr", TRANSFORMS, [{ transforms }], { arrayLimit: 2 });
  expect(fields().map(withoutStamps)).toEqual([
    { "a.b.translation.x": 1, "a.b_2.translation.x": 2, "a.c.translation.x": 3 },
  ]);
  expect(codes()).toEqual(["duplicate-name"]);
});

it("keys joints by name, and values without a name by index", async () => {
  const { fields } = await load("cdr", JOINTS, [
    { name: ["elbow", "wrist"], position: [1, 2], effort: [3] },
    { name: ["wrist"], position: [4, 5] },
  ]);
  expect(fields().map(withoutStamps)).toEqual([
    { "elbow.position": 1, "wrist.position": 2, "elbow.effort": 3 },
    { "wrist.position": 4, "position[1]": 5 },
  ]);
});

it("keys diagnostics by name and key, with numbers as numbers", async () => {
  const status = (volts: string) => {
    const values = [
      { key: "volts", value: volts },
      { key: "serial", value: "12345678901234567890" },
    ];
    return { status: [{ level: 1, name: "battery", message: "low", hardware_id: "b1", values }] };
  };
  const { fields, codes } = await load("cdr", DIAGNOSTICS, [status("12.5"), status("n/a")]);
  const common = {
    "battery.level": 1,
    "battery.message": "low",
    "battery.hardware_id": "b1",
    "battery.serial": "12345678901234567890",
  };
  expect(fields().map(withoutStamps)).toEqual([
    { ...common, "battery.volts": 12.5 },
    { ...common, "battery.volts@string": "n/a" },
  ]);
  expect(codes()).toEqual(["type-changed"]);
});
