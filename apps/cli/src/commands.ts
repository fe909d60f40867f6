// The table of commands. A new one is a file in `commands/` and an entry here.
import {
  DATA_FLAGS,
  dataFlagsWithout,
  type FlagGroup,
  GENERAL_FLAGS,
  JSON_FLAG,
  KEPT_FLAGS,
  METRICS_FLAG,
} from "./flags/flag-groups.js";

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
    flags: [
      {
        title: "Output",
        flags: [{ usage: "-o, --output <folder>", help: "only write a calm and a gusty flight there" }],
      },
      GENERAL_FLAGS,
    ],
    examples: ["pj demo", "pj demo -o flights/"],
    load: () => import("./commands/demo.js"),
  },
  {
    usage: "info <input...>",
    summary: "List topics, fields, rates, time spans, memory and metadata",
    flags: [
      {
        title: "Output",
        flags: [
          {
            usage: "--metadata <glob>",
            help: "show only the parameters and other metadata that match (repeats)",
            repeats: true,
          },
          JSON_FLAG,
        ],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj info flight.ulg",
      "pj info flight.ulg --metadata 'MC_ROLL*'",
      "pj info run.mcap --topic '/imu*' --json",
    ],
    load: () => import("./commands/info.js"),
  },
  {
    usage: "export <input...>",
    summary: "Write series as CSV, JSON Lines, Arrow, Parquet or MCAP",
    flags: [
      {
        title: "Output",
        flags: [
          {
            usage: "-o, --output <path>",
            help: "write this file or, if it ends in a slash, a file for each topic there",
          },
          { usage: "--format <name>", help: "csv, jsonl, arrow, parquet or mcap (default: from -o, else csv)" },
          {
            usage: "--rate <hz>",
            help: "a row at each multiple of 1/hz, with each series' last sample",
            conflictsWith: "buckets",
          },
          { usage: "--buckets <n>", help: "keep only the first, min, max and last sample of each of n buckets" },
          { usage: "--json", help: "the same as --format jsonl" },
        ],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj export flight.ulg --topic vehicle_attitude --from +10s --to +20s -o ten-seconds.csv",
      "pj export run.mcap --series /odom/pose.pose.position.x --buckets 500 --format jsonl",
      "pj export flight.ulg --format parquet -o flight/",
      "pj export flight.ulg --topic 'vehicle_*' --rate 50 -o dense.csv",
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
    flags: [
      {
        title: "Output",
        flags: [
          { usage: "--percentiles <list>", help: "also give these percentiles, as in 50,95,99.9" },
          { usage: "--histogram <bins>", help: "also count the samples in this many equal bins" },
          { usage: "--by <path>", help: "give an entry for each value of this series, such as a flight mode" },
          { usage: "--each", help: "give an entry for each recording, and hold only one in memory" },
          JSON_FLAG,
        ],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj stats flight.ulg --topic sensor_combined --from +30s",
      "pj stats run.csv --derive 'error = {want} - {got}' --series error",
      "pj stats flight.ulg --series current_a --by nav_state --percentiles 50,95",
      "pj stats fleet.zip --each --series battery_status/voltage_v",
    ],
    load: () => import("./commands/stats.js"),
  },
  {
    usage: "spectrum <input...>",
    summary: "List the frequencies that stand out, or draw a spectrum or a spectrogram",
    flags: [
      {
        title: "Output",
        flags: [
          { usage: "--segment <n>", help: "the samples in a segment (default: a power of two that fits)" },
          { usage: "--spectrogram", help: "show how the spectrum changes over time" },
          { usage: "-o, --output <file>", help: "draw it to a .svg, .png or .html file" },
          JSON_FLAG,
        ],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj spectrum flight.ulg --series 'sensor_combined/accelerometer_m_s2[2]'",
      "pj spectrum flight.ulg --series 'gyro_rad[0]' --spectrogram -o gyro.png",
    ],
    load: () => import("./commands/spectrum.js"),
  },
  {
    usage: "plot <input...>",
    summary: "Plot series in the terminal, or to a PNG, SVG or HTML file",
    flags: [
      {
        title: "Picture",
        flags: [
          { usage: "-o, --output <file>", help: "write a .png, .svg or .html file" },
          { usage: "--layout <file>", help: "draw a layout, ours or PlotJuggler's, in place of --series" },
          { usage: "--tab <name>", help: "draw only this tab of the layout" },
          { usage: "--size <WxH>", help: "the width in pixels, or both sides, as in 1600x900" },
          { usage: "--dark", help: "draw on a dark background" },
        ],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj plot flight.ulg --series 'vehicle_attitude/q[0]'",
      "pj plot udp://:9870 --series pid.error --retain 10s",
      "pj plot good.ulg bad.ulg --align start --series good:voltage_v --series bad:voltage_v -o volts.png",
      "pj plot flight.ulg --layout tuning.json -o tuning.html",
    ],
    load: () => import("./commands/plot.js"),
  },
  {
    usage: "view [input...]",
    summary: "Open the web viewer on files and live inputs, or on a simulated flight",
    flags: [
      {
        title: "Viewer",
        flags: [
          { usage: "--layout <file>", help: "start with a layout that the viewer or PlotJuggler saved" },
          { usage: "--record <journal>", help: "also record all that the live inputs send, as pj record does" },
          { usage: "--allow-connect", help: "let the page connect to live sources, and listen for them" },
          { usage: "--port <n>", help: "serve on this port (default: a free one)" },
          { usage: "--host <address>", help: "serve on this address (default: 127.0.0.1)" },
          { usage: "--no-open", help: "only print the URL, and start no browser" },
        ],
      },
      ...DATA_FLAGS,
    ],
    examples: [
      "pj view",
      "pj view good.ulg crash.ulg --align start --layout attitude.json",
      "pj view udp://127.0.0.1:9870",
    ],
    load: () => import("./commands/view.js"),
  },
  {
    usage: "record <url...>",
    summary: "Record live inputs to a crash-safe journal",
    flags: [
      {
        title: "Output",
        flags: [
          {
            usage: "-o, --output <journal>",
            help: "a folder, or nats://HOST/STREAM; made or continued",
            required: true,
          },
          { usage: "--sync <d>", help: "how often to sync to disk, or 'always' (default: 100ms)" },
          { usage: "--segment-size <size>", help: "start a new file at this size (default: 64MiB)" },
          { usage: "--retain <d>", help: "remove segments that are older than this" },
          { usage: "--max-size <size>", help: "remove the oldest segments past this size" },
          { usage: "--json", help: "after each sync, print how many messages are safe" },
        ],
      },
      {
        title: "Input",
        flags: [
          { usage: "--duration <d>", help: "stop after this long, as Ctrl-C does" },
          { usage: "--topic <glob>", help: "only topics that match; * is any text (repeats)", repeats: true },
          { usage: "--encoding <name>", help: "the encoding of messages that name none (default: json)" },
          { usage: "--plugin <module>", help: "load a source plugin (repeats)", repeats: true },
          METRICS_FLAG,
        ],
      },
      KEPT_FLAGS,
      GENERAL_FLAGS,
    ],
    examples: [
      "pj record udp://0.0.0.0:9870 -o run-17",
      "pj record mqtt://robot/# -o black-box --retain 24h --max-size 20GB",
      "pj record demo:// -o nats://127.0.0.1/flights --duration 10s",
    ],
    load: () => import("./commands/record.js"),
  },
  {
    usage: "replay <journal>",
    summary: "Print a journal's messages in order",
    flags: [
      {
        title: "What to print",
        flags: [
          { usage: "--from-offset <n>", help: "start at this offset" },
          { usage: "--from <t>", help: "start at this time of arrival: ISO 8601, or +12.5s from the start" },
          { usage: "--cursor <name>", help: "start where this cursor stands, and move it past what is printed" },
          { usage: "--follow", help: "at the end, wait for more" },
          { usage: "--limit <n>", help: "stop after this many messages" },
          { usage: "--speed <x>", help: "keep the recorded pace, x times as fast (default: no waiting)" },
          JSON_FLAG,
        ],
      },
      GENERAL_FLAGS,
    ],
    examples: [
      "pj replay run-17 --from +30s --speed 2",
      "pj replay black-box --cursor uploader --follow --json",
      "pj replay nats://127.0.0.1/flights --limit 10",
    ],
    load: () => import("./commands/replay.js"),
  },
  {
    usage: "archive <out> <input...>",
    summary: "Pack recordings into one searchable file, or a folder if <out> ends in a slash",
    flags: [
      {
        title: "Output",
        flags: [
          { usage: "--force", help: "replace <out> if it is a file" },
          { usage: "--no-objects", help: "leave out images, long arrays and other objects" },
          JSON_FLAG,
        ],
      },
      ...dataFlagsWithout("--series", "--from", "--to", "--derive", "--script", "--align", "--offset", "--merge"),
    ],
    examples: ["pj archive fleet.zip logs/", "pj archive batteries/ logs/ --topic 'battery*'"],
    load: () => import("./commands/archive.js"),
  },
  {
    usage: "find <input...>",
    summary: "List the intervals in which a condition holds, for each recording",
    flags: [
      {
        title: "Search",
        flags: [
          { usage: "--where <expr>", help: "the condition, with {series} and {.metadata} in braces", required: true },
          { usage: "--fail-on-match", help: "exit with status 3 if anything matches, or a recording cannot be judged" },
          { usage: "--allow-unjudged", help: "with --fail-on-match, let pass a recording that cannot be judged" },
          { usage: "--workers <n>", help: "scan on this many other threads (default: one a core, for large work)" },
          JSON_FLAG,
        ],
      },
      ...dataFlagsWithout("--series", "--align", "--offset", "--merge", "--workers"),
    ],
    examples: [
      "pj find fleet.zip --where '{battery_status/voltage_v} < 14'",
      "pj find runs/ --derive 'error = {want} - {got}' --where 'abs({error}) > 0.5' --fail-on-match",
    ],
    load: () => import("./commands/find.js"),
  },
  {
    usage: "check <input...>",
    summary: "Hold each recording to the rules of a file, and exit with status 3 unless all pass",
    flags: [
      {
        title: "Check",
        flags: [
          { usage: "--rules <file>", help: "the rules, in YAML or JSON", required: true },
          { usage: "--junit <file>", help: "also write JUnit XML" },
          { usage: "--report <file>", help: "also write an HTML page, with a plot around each failure" },
          JSON_FLAG,
        ],
      },
      ...dataFlagsWithout("--series", "--align", "--offset", "--merge"),
    ],
    examples: [
      "pj check flight.ulg --rules limits.yaml --report report.html",
      "pj check fleet.zip --rules limits.yaml --junit results.xml",
    ],
    load: () => import("./commands/check.js"),
  },
  {
    usage: "completions <shell>",
    summary: "Print the script that completes commands and flags in bash, zsh or fish",
    flags: [],
    examples: ["pj completions fish | source", "source <(pj completions bash)"],
    load: () => import("./commands/completions.js").then(({ run }) => ({ run: (args) => run(args, COMMANDS) })),
  },
];
