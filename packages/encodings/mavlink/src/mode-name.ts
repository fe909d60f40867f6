// Names the flight mode in a HEARTBEAT, whose number means what its autopilot says.
import { ardupilotModeName, type Vehicle } from "@pj/format-kit/autopilot";

const [ARDUPILOT, PX4] = [3, 12];
const HAS_CUSTOM_MODE = 1;

/** The values of MAV_TYPE that each of ArduPilot's firmwares reports. */
const TYPES: readonly (readonly [Vehicle, readonly number[]])[] = [
  ["copter", [2, 3, 4, 13, 14, 15, 29, 35, 43]],
  ["plane", [1, 19, 20, 21, 22, 23, 24]],
  ["rover", [10, 11]],
  ["sub", [12]],
  ["tracker", [5]],
  ["blimp", [7]],
];

/** Both count from 1. */
const PX4_MODES =
  "MANUAL ALTCTL POSCTL AUTO ACRO OFFBOARD STABILIZED RATTITUDE SIMPLE TERMINATION ALTITUDE_CRUISE".split(" ");
const PX4_AUTO_MODES = "READY TAKEOFF LOITER MISSION RTL LAND RTGS FOLLOW_TARGET PRECLAND VTOL_TAKEOFF".split(" ");

/** Takes the payload: `custom_mode` (uint32), and then a byte each for `type`, `autopilot` and `base_mode`. */
export function modeNameOf(heartbeat: DataView): string | undefined {
  const [main, sub, type, autopilot, flags] = [2, 3, 4, 5, 6].map((at) => heartbeat.getUint8(at));
  if (!(flags! & HAS_CUSTOM_MODE)) return undefined;
  if (autopilot === PX4) {
    const [name, autoName] = [PX4_MODES[main! - 1], PX4_AUTO_MODES[sub! - 1]];
    return name === "AUTO" && autoName ? `AUTO.${autoName}` : name;
  }
  const [vehicle] = (autopilot === ARDUPILOT && TYPES.find(([, types]) => types.includes(type!))) || [];
  return vehicle && ardupilotModeName(vehicle, heartbeat.getUint32(0, true));
}
