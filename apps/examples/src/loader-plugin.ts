// Reads lines such as `500 motor rpm=9100 temp=24`: milliseconds, a topic, and its values.
import {
  type ByteSource,
  type LoadOptions,
  parseDecimalTime,
  type PluginManifest,
  type Result,
  type SourceView,
  unwrap,
} from "@pj/base";
import { readLines } from "@pj/format-kit";

export const manifest: PluginManifest = { name: "kvlog", contractVersion: 1, extensions: [".kvlog"] };

export function readFile(source: ByteSource, view: SourceView, options: LoadOptions = {}): Promise<Result> {
  return readLines(source, view, options, (line, isWhole) => {
    if (line.trim() === "") return;
    if (!isWhole) return view.warn("truncated", "the file ends inside its last line, which was left out");
    const [stamp = "", name, ...words] = line.trim().split(/\s+/);
    const time = parseDecimalTime(stamp, "ms");
    const paths = words.map((word) => word.split("=")[0]!);
    const values = words.map((word) => Number(word.split("=")[1] || NaN));
    if (time === undefined || name === undefined || values.some(Number.isNaN)) {
      view.warn("bad-message", "a line is not MILLISECONDS TOPIC KEY=NUMBER…, and was left out");
    } else if (view.wantsTopic(name)) unwrap(view.appendRecord(unwrap(view.ensureTopic(name)), time, paths, values));
  });
}
