// The simulated flight, as functions of time.
import type { Value } from "@pj/base";

/** A topic of the simulated flight: its rate, and its fields at any moment. */
export interface FlightTopic {
  readonly name: string;
  readonly rateHz: number;
  /** `wind` scales the gust: 1 by default, and 0 for none. */
  at(seconds: number, wind?: number): Record<string, Value>;
}

/** One flight, from take-off to landing. It repeats after that. */
export const FLIGHT_SECONDS = 60;

const GUST_SECONDS = 37;
const LAG_SECONDS = 0.18;

/** Noise from −1 to 1 that depends only on its arguments, so that every run has the same flight. */
function noise(seconds: number, channel: number): number {
  const mixed = Math.sin(seconds * 12_989.8 + channel * 78.233) * 43_758.5453;
  return 2 * (mixed - Math.floor(mixed)) - 1;
}

function ramp(seconds: number, from: number, to: number): number {
  const share = Math.min(1, Math.max(0, (seconds - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

const airborne = (t: number): number => ramp(t, 3, 10) - ramp(t, 50, 58);
const onMission = (t: number): number => ramp(t, 10, 13) - ramp(t, 46, 50);
const gust = (t: number): number =>
  t < GUST_SECONDS ? 0 : Math.exp(-(t - GUST_SECONDS) * 1.8) * Math.sin((t - GUST_SECONDS) * 9);
const wantedRoll = (t: number): number => 0.3 * onMission(t) * Math.sin(t * 0.55);
const wantedPitch = (t: number): number => -0.15 * onMission(t) * Math.cos(t * 0.3);
const roll = (t: number, wind: number): number => wantedRoll(t - LAG_SECONDS) + 0.45 * wind * gust(t);
const pitch = (t: number, wind: number): number => wantedPitch(t - LAG_SECONDS) + 0.1 * wind * gust(t);
const yaw = (t: number): number => 2.5 * ramp(t, 12, 46);
const rateOf = (angle: (t: number, wind: number) => number, t: number, wind: number): number =>
  (angle(t + 0.001, wind) - angle(t, wind)) / 0.001;

function quaternion(t: number, wind: number): Record<string, number> {
  const [r, p, y] = [roll(t, wind) + 0.004 * noise(t, 1), pitch(t, wind) + 0.004 * noise(t, 2), yaw(t)];
  const [cr, sr, cp, sp, cy, sy] = [
    Math.cos(r / 2),
    Math.sin(r / 2),
    Math.cos(p / 2),
    Math.sin(p / 2),
    Math.cos(y / 2),
    Math.sin(y / 2),
  ];
  return {
    "q[0]": cr * cp * cy + sr * sp * sy,
    "q[1]": sr * cp * cy - cr * sp * sy,
    "q[2]": cr * sp * cy + sr * cp * sy,
    "q[3]": cr * cp * sy - sr * sp * cy,
  };
}

function imu(t: number, wind: number): Record<string, number> {
  const shake = (channel: number): number =>
    airborne(t) * (0.03 * Math.sin(2 * Math.PI * 83 * t + channel) + 0.01 * noise(t, channel));
  return {
    "gyro.x": rateOf(roll, t, wind) + shake(3),
    "gyro.y": rateOf(pitch, t, wind) + shake(4),
    "gyro.z": rateOf(yaw, t, wind) + shake(5),
    "accel.z": -9.81 / Math.cos(roll(t, wind)) + 20 * shake(6),
  };
}

function battery(t: number, wind: number): Record<string, number> {
  const amps = 0.8 + 17 * airborne(t) + 22 * wind * Math.abs(gust(t)) + 0.3 * noise(t, 7);
  return {
    voltage_v: Math.round(100 * (16.8 - 0.022 * t - 0.06 * amps)) / 100,
    current_a: Math.round(100 * amps) / 100,
  };
}

function status(t: number): Record<string, Value> {
  const mode = t < 3 || t >= 58 ? "idle" : t < 10 ? "takeoff" : t < 50 ? "mission" : "land";
  return { mode, armed: mode !== "idle" };
}

const looped =
  (at: (t: number, wind: number) => Record<string, Value>): FlightTopic["at"] =>
  (seconds, wind = 1) =>
    at(seconds % FLIGHT_SECONDS, wind);

/** A quadcopter that takes off, weaves along a curve, meets a gust, and lands. */
export const FLIGHT_TOPICS: readonly FlightTopic[] = [
  { name: "imu", rateHz: 500, at: looped(imu) },
  { name: "attitude", rateHz: 200, at: looped(quaternion) },
  { name: "setpoint", rateHz: 50, at: looped((t) => ({ roll: wantedRoll(t), pitch: wantedPitch(t) })) },
  {
    name: "position",
    rateHz: 20,
    at: looped((t) => ({ x: 40 * Math.sin(yaw(t)), y: 40 - 40 * Math.cos(yaw(t)), altitude: 25 * airborne(t) })),
  },
  { name: "battery", rateHz: 10, at: looped(battery) },
  { name: "status", rateHz: 2, at: looped(status) },
];
