// The flags that several commands share, and the types that they parse to.
import type { LoadOptions } from "@pj/base";

/** One flag, as `--help` shows it. */
export interface FlagSpec {
  readonly usage: string;
  readonly help: string;
  readonly choices?: readonly string[];
  readonly repeats?: boolean;
  readonly required?: boolean;
  /** The parsed name of a flag that cannot be given with this one. */
  readonly conflictsWith?: string;
}

/** Flags under one heading. */
export interface FlagGroup {
  readonly title: string;
  readonly flags: readonly FlagSpec[];
}

/** What {@link GENERAL_FLAGS} parse to. */
export interface GeneralFlags {
  readonly strict?: boolean;
  readonly quiet?: boolean;
}

/** The flags on how to read, as they are parsed. */
export interface ReadingFlags extends Omit<LoadOptions, "arrayLimit" | "dbc"> {
  readonly dbc?: readonly string[];
  readonly arrayLimit?: string;
}

/** What {@link DATA_FLAGS} and {@link JSON_FLAG} parse to. */
export interface DataFlags extends GeneralFlags, LiveFlags, ReadingFlags {
  readonly recording?: readonly string[];
  readonly topic?: readonly string[];
  readonly series?: readonly string[];
  readonly from?: string;
  readonly to?: string;
  readonly derive?: readonly string[];
  readonly script?: readonly string[];
  readonly align?: "start";
  readonly offset?: readonly string[];
  readonly merge?: boolean;
  readonly plugin?: readonly string[];
  readonly json?: boolean;
}

/** Asks for output that a program can read. */
export const JSON_FLAG: FlagSpec = { usage: "--json", help: "print JSON" };

/** The flags of every command. */
export const GENERAL_FLAGS: FlagGroup = {
  title: "Options",
  flags: [
    { usage: "--strict", help: "exit with status 3 if there is a warning" },
    { usage: "--quiet", help: "print no warnings and no progress" },
    { usage: "--debug", help: "print the stack trace of an error" },
  ],
};

/** What {@link LIVE_FLAGS} parse to. */
export interface LiveFlags {
  readonly duration?: string;
  readonly retain?: string;
  readonly maxMemory?: string;
  readonly workers?: string;
  readonly metrics?: string;
}

/** Serves the totals of live inputs. */
export const METRICS_FLAG: FlagSpec = {
  usage: "--metrics <host:port>",
  help: "serve totals, drops, queue depth and lag for Prometheus (default host: 127.0.0.1)",
};

/** The flags that bound a live input. */
const LIVE_FLAGS: FlagGroup = {
  title: "Live inputs (udp://, tcp://, ws://, serial://, mqtt://, kafka://, nats://, demo://, - and more)",
  flags: [
    { usage: "--duration <d>", help: "stop after this long, as Ctrl-C does" },
    { usage: "--retain <d>", help: "keep only this much time, or 'off' (the default)" },
    { usage: "--max-memory <size>", help: "evict the oldest data past this (default: 1GiB for view and plot)" },
    METRICS_FLAG,
  ],
};

/** The flags of every command that reads data. */
export const DATA_FLAGS: readonly FlagGroup[] = [
  {
    title: "What to load and show",
    flags: [
      { usage: "--recording <glob>", help: "recordings of an archive or a folder that match (repeats)", repeats: true },
      { usage: "--topic <glob>", help: "topics that match; * is any text (repeats)", repeats: true },
      { usage: "--series <path>", help: "[dataset:]topic/field, or a unique ending (repeats)", repeats: true },
      { usage: "--from <t>", help: "first time: 9.5, 9500ms, ISO 8601, or +12.5s from the start" },
      { usage: "--to <t>", help: "last time, included" },
    ],
  },
  {
    title: "Derived series",
    flags: [
      { usage: "--derive <definition>", help: "'NAME = EXPR', with paths in braces (repeats)", repeats: true },
      { usage: "--script <file>", help: "a Lua script, or a PlotJuggler .xml snippet file (repeats)", repeats: true },
    ],
  },
  {
    title: "Several inputs",
    flags: [
      { usage: "--align <where>", help: "move each dataset's start to time 0", choices: ["start"] },
      { usage: "--offset <dataset=d>", help: "subtract d from a dataset's times (repeats)", repeats: true },
      { usage: "--merge", help: "treat the inputs as parts of one recording" },
    ],
  },
  {
    title: "How to read",
    flags: [
      { usage: "--time-column <name>", help: "the column of a table that holds time" },
      { usage: "--time-unit <unit>", help: "the unit of numeric times", choices: ["s", "ms", "us", "ns"] },
      { usage: "--time-format <pattern>", help: "the pattern of date text, such as '%d/%m/%Y %H:%M:%S'" },
      { usage: "--time-zone <zone>", help: "the zone of date text that names none (default: UTC)" },
      { usage: "--row-time", help: "take a table's row number as its time", conflictsWith: "timeColumn" },
      { usage: "--time-field <field>", help: "a message's time: publish, header or a field's path" },
      { usage: "--split-by <field>", help: "send each row to the topic TOPIC/VALUE, by this field" },
      { usage: "--array-limit <n>", help: "how many elements of an array are listed (default: 64)" },
      { usage: "--array-keys <mode>", help: "key array entries by their names", choices: ["auto", "off"] },
      { usage: "--encoding <name>", help: "the encoding of messages that name none" },
      { usage: "--text-encoding <name>", help: "the encoding of text, such as shift_jis (default: UTF-8)" },
      { usage: "--dbc <file>", help: "decode CAN frames by this DBC file (repeats)", repeats: true },
      { usage: "--workers <n>", help: "decode messages on this many other threads (default: 0)" },
      { usage: "--plugin <module>", help: "load a source, parser or transform plugin (repeats)", repeats: true },
    ],
  },
  LIVE_FLAGS,
  GENERAL_FLAGS,
];

/** {@link DATA_FLAGS} without those that mean nothing to some command. */
export function dataFlagsWithout(...names: readonly string[]): FlagGroup[] {
  const isKept = ({ usage }: FlagSpec): boolean => !names.includes(usage.split(" ")[0]!);
  return DATA_FLAGS.map(({ title, flags }) => ({ title, flags: flags.filter(isKept) }));
}

/** The flags on how to read messages that a journal keeps, beside `--encoding`. */
export const KEPT_FLAGS: FlagGroup = {
  title: "How to read (kept in the journal)",
  flags: DATA_FLAGS.flatMap(({ flags }) => flags).filter(({ usage }) => /^--(?:time|array|split)-/.test(usage)),
};
