import { DATA_FLAGS, type FlagGroup, GENERAL_FLAGS, JSON_FLAG } from "./flags/flag-groups.js";

/** One command of `pj`. */
export interface CommandSpec {
  readonly usage: string;
  readonly summary: string;
  readonly flags: readonly FlagGroup[];
  readonly examples: readonly string[];
  /** `run` takes the arguments and the flags that this spec declares, and gives the exit status. */
  readonly load: () => Promise<{ run: (args: string[], flags: never) => Promise<number> }>;
}

/** Every command, in the order of `pj --help`. */
export const COMMANDS: readonly CommandSpec[] = [
  {
    usage: "demo",
    summary: "Simulate a flight, derive from it and plot it",
    flags: [GENERAL_FLAGS],
    examples: ["pj demo"],
    load: () => import("./commands/demo.js"),
  },
  {
    usage: "info <input...>",
    summary: "List topics, fields, rates, time spans, memory and metadata",
    flags: [{ title: "Output", flags: [JSON_FLAG] }, ...DATA_FLAGS],
    examples: ["pj info flight.ulg", "pj info run.mcap --topic '/imu*' --json"],
    load: () => import("./commands/info.js"),
  },
  {
    usage: "export <input...>",
    summary: "Write series as CSV, JSON Lines, Arrow or Parquet",
    flags: [
      {
        title: "Output",
        flags: [
          { usage: "-o, --output <file>", help: "write here, not to standard output" },
          { usage: "--format <name>", help: "csv, jsonl, arrow or parquet (default: from -o, else csv)" },
          { usage: "--buckets <n>", help: "keep only the first, min, max and last sample of each of n buckets" },
          { usage: "--json", help: "the same as --format jsonl" },
        ],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj export flight.ulg --topic vehicle_attitude --from +10s --to +20s -o ten-seconds.csv",
      "pj export run.mcap --series /odom/pose.pose.position.x --buckets 500 --format jsonl",
    ],
    load: () => import("./commands/export.js"),
  },
  {
    usage: "at <input...>",
    summary: "Give each series' last sample at or before a time",
    flags: [
      {
        title: "Output",
        flags: [{ usage: "--time <t>", help: "the time, written as for --from", required: true }, JSON_FLAG],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj at flight.ulg --time +12.5s --topic battery_status",
      "pj at run.csv --time 2025-06-01T12:00:00Z --series volts --json",
    ],
    load: () => import("./commands/at.js"),
  },
  {
    usage: "stats <input...>",
    summary: "Give the count, min, max, mean, standard deviation and RMS of finite samples",
    flags: [{ title: "Output", flags: [JSON_FLAG] }, ...DATA_FLAGS],
    examples: [
      "pj stats flight.ulg --topic sensor_combined --from +30s",
      "pj stats run.csv --derive 'error = {want} - {got}' --series error",
    ],
    load: () => import("./commands/stats.js"),
  },
  {
    usage: "plot <input...>",
    summary: "Plot series in the terminal, or to an SVG or PNG file",
    flags: [
      { title: "Output", flags: [{ usage: "-o, --output <file>", help: "write a .svg or .png file" }] },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj plot flight.ulg --series 'vehicle_attitude/q[0]'",
      "pj plot good.ulg bad.ulg --align start --series good:voltage_v --series bad:voltage_v -o volts.png",
    ],
    load: () => import("./commands/plot.js"),
  },
];
