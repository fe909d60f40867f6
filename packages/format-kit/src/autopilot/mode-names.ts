// The names of ArduPilot's flight modes, whose numbers differ from one firmware to the next.

/** One of ArduPilot's firmwares. */
export type Vehicle = "copter" | "plane" | "rover" | "sub" | "tracker" | "blimp";

/** By number, with a dash for one that is not in use. */
const NAMES: Record<Vehicle, string> = {
  copter:
    "STABILIZE ACRO ALT_HOLD AUTO GUIDED LOITER RTL CIRCLE POSITION LAND OF_LOITER DRIFT - SPORT FLIP AUTOTUNE POSHOLD " +
    "BRAKE THROW AVOID_ADSB GUIDED_NOGPS SMART_RTL FLOWHOLD FOLLOW ZIGZAG SYSTEMID AUTOROTATE AUTO_RTL TURTLE RATE_ACRO",
  plane:
    "MANUAL CIRCLE STABILIZE TRAINING ACRO FBWA FBWB CRUISE AUTOTUNE - AUTO RTL LOITER TAKEOFF AVOID_ADSB GUIDED " +
    "INITIALISING QSTABILIZE QHOVER QLOITER QLAND QRTL QAUTOTUNE QACRO THERMAL LOITERALTQLAND AUTOLAND",
  rover:
    "MANUAL ACRO LEARNING STEERING HOLD LOITER FOLLOW SIMPLE DOCK CIRCLE AUTO RTL SMART_RTL - - GUIDED INITIALISING",
  sub: "STABILIZE ACRO ALT_HOLD AUTO GUIDED - - CIRCLE - SURFACE - - - - - - POSHOLD - - MANUAL",
  tracker: "MANUAL STOP SCAN - GUIDED - - - - - AUTO - - - - - INITIALISING",
  blimp: "LAND MANUAL VELOCITY LOITER RTL",
};

const LISTS = new Map(Object.entries(NAMES).map(([vehicle, names]) => [vehicle, names.split(" ")]));

/** The name of a mode, such as `LOITER`, if it has one. */
export function ardupilotModeName(vehicle: Vehicle, mode: number): string | undefined {
  const name = LISTS.get(vehicle)![mode];
  return name === "-" ? undefined : name;
}
