// Loading the logs of ArduPilot and of vehicles, down to committed and encoded columns.
import { deepStrictEqual } from "node:assert";
import type { LoadOptions } from "@pj/base";
import { open } from "@pj/standard";
import { makeFlightLog } from "../recordings/flight-log.js";
import { makeCanLog, makeDataFlash, makeMdf, type VehicleLog } from "../recordings/vehicle-logs.js";
import { race, type Side } from "../timing.js";
import type { Workload } from "../workload.js";
import { hasCantools, timeCantools } from "../yardsticks/cantools.js";

type Opened = Awaited<ReturnType<typeof open>>;

function loading({ bytes, path, tally }: VehicleLog, options?: LoadOptions): Side<Opened> {
  return {
    run: () => open(bytes, options),
    check(runtime) {
      const found = { rows: runtime.series(path).size, sum: 0 };
      for (const { value } of runtime.series(path).samples()) found.sum += Number(value);
      deepStrictEqual([runtime.datasets[0]!.warnings, found], [[], tally]);
    },
  };
}

/** 50 MB, against our own load of the ULog of `load_ulog`. */
function againstUlog(name: string, make: (byteCount: number) => VehicleLog): Workload {
  return {
    name,
    kind: "speed",
    unit: "ns/B",
    target: 0.5,
    async measure() {
      const [log, { head, body, rowsByTopic }] = [make(50e6), makeFlightLog(50e6)];
      const ulog = new Uint8Array(Buffer.concat([head, body]));
      const { ours, yardstick } = await race(1, loading(log), {
        run: () => open(ulog),
        check: (runtime) =>
          deepStrictEqual(runtime.series("sensor_combined/gyro[2]").size, rowsByTopic.get("sensor_combined")),
      });
      return { ours: ours / log.bytes.length, yardstick: yardstick / ulog.length };
    },
  };
}

const FRAME_COUNT = 500_000;

/** A candump log of half a million frames with six signals each, against cantools, which only decodes them. */
const decodeCan: Workload = {
  name: "decode_can",
  kind: "speed",
  unit: "ns/frame",
  target: 20,
  get onlyWhenNamed() {
    return !hasCantools();
  },
  async measure() {
    const log = makeCanLog(FRAME_COUNT);
    const theirs = timeCantools(log.dbc, log.bytes);
    deepStrictEqual(theirs.tally, log.tally);
    const dbc = [{ name: "bench.dbc", data: new TextEncoder().encode(log.dbc) }];
    const { ours } = await race(FRAME_COUNT, loading(log, { dbc }), { run() {}, check() {} });
    return { ours, yardstick: theirs.ns / FRAME_COUNT };
  },
};

export const vehicleWorkloads: readonly Workload[] = [
  againstUlog("load_dataflash", makeDataFlash),
  againstUlog("load_mdf", makeMdf),
  decodeCan,
];
