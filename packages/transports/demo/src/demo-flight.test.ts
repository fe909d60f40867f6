import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { demoFlight } from "./index.js";

test("the flight lasts a minute, and gives only the topics that are wanted", async () => {
  const { topics, usualRange } = await new Runtime().load(demoFlight, { wantsTopic: (name) => name === "imu" });
  expect(topics.map(({ name }) => name)).toEqual(["imu"]);
  expect(Number(usualRange.max - usualRange.min) / 1e9).toBeCloseTo(60, 1);
});
