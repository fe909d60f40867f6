// The library names a remedy by its option. This names it by the flag that sets that option.
import { rewordOptions } from "@pj/base";
import { DATA_FLAGS } from "./flag-groups.js";

/** The options whose flags are not among the shared ones under their own names, with dashes. */
const RENAMED = new Map(
  Object.entries({
    topics: "topic",
    wantsTopic: "topic",
    recordings: "recording",
    offsets: "offset",
    scripts: "script",
    plugins: "plugin",
    retainNs: "retain",
    durationMs: "duration",
    syncMs: "sync",
    maxMemoryBytes: "max-memory",
    maxBytes: "max-size",
    segmentBytes: "segment-size",
    segment: "segment",
    percentiles: "percentiles",
    histogram: "histogram",
    by: "by",
  }),
);

function flagFor(option: string, value: string | undefined): string | undefined {
  if (option === "describe") return "pj info";
  const flag = `--${RENAMED.get(option) ?? option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const isShared = DATA_FLAGS.some(({ flags }) => flags.some(({ usage }) => usage.split(" ")[0] === flag));
  if (!isShared && !RENAMED.has(option)) return undefined;
  if (value === undefined || value === "true") return flag;
  return `${flag} ${/^[\w./:+-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}

/** A message of the library in the terms of the command line. */
export function inFlags(message: string): string {
  return rewordOptions(message, flagFor);
}
