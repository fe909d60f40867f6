// The plots that the demo opens with.
import type { SeriesRef } from "../protocol/names.js";
import type { Curve, Layout } from "./layout.js";
import { tabOf } from "./panes.js";

/** A tour of the simulated flight, in the dataset with this name. */
export function demoLayout(dataset: string): Layout {
  const curve = (topic: string, field: string, color: number): Curve => ({ dataset, topic, field, color });
  const position = (field: string): SeriesRef => ({ dataset, topic: "position", field });
  const quaternion = [0, 1, 2, 3].map((i) => `{attitude/q[${i}]}`).join(", ");
  return {
    tabs: [
      tabOf([
        { kind: "time", series: [curve("status", "mode", 0), curve("setpoint", "roll", 1), curve("rpy", "roll", 0)] },
        { kind: "time", series: [curve("roll_error", "value", 3)] },
        { kind: "time", series: [curve("battery", "voltage_v", 2), curve("battery", "current_a", 4)] },
        { kind: "xy", pairs: [{ x: position("x"), y: position("y"), color: 0 }], colorBy: "time" },
        { kind: "spectrum", series: [curve("imu", "gyro.x", 5)], decibels: true },
      ]),
    ],
    derived: [
      { name: "rpy", language: "expression", source: `quat_to_rpy(${quaternion})` },
      { name: "roll_error", language: "expression", source: "degrees({setpoint/roll} - {rpy/roll})" },
    ],
    offsets: [],
  };
}
