// Reads lines such as `500 motor rpm=9100 temp=24`: milliseconds, a topic, and its values.
import {
  type ByteSource,
  fail,
  LIMITS,
  OK,
  parseDecimalTime,
  type PluginManifest,
  type Result,
  type SourceView,
} from "@pj/base";

export const manifest: PluginManifest = { name: "kvlog", contractVersion: 1, extensions: [".kvlog"] };

const PIECE_BYTES = 65_536;

function readLine(line: string, view: SourceView): Result {
  if (line.trim() === "") return OK;
  const [stamp = "", name, ...words] = line.trim().split(/\s+/);
  const time = parseDecimalTime(stamp, "ms");
  const paths = words.map((word) => word.split("=")[0]!);
  const values = words.map((word) => Number(word.split("=")[1] || NaN));
  if (time === undefined || name === undefined || values.some(Number.isNaN)) {
    view.warn("bad-message", "a line is not MILLISECONDS TOPIC KEY=NUMBER…, and was left out");
    return OK;
  }
  if (!view.wantsTopic(name)) return OK;
  const topic = view.ensureTopic(name);
  return topic.ok ? view.appendRecord(topic.value, time, paths, values) : topic;
}

export async function readFile(source: ByteSource, view: SourceView): Promise<Result> {
  const decoder = new TextDecoder();
  let rest = "";
  for (let byteOffset = 0; byteOffset < source.size; byteOffset += PIECE_BYTES) {
    const lines = decoder.decode(await source.read(byteOffset, PIECE_BYTES), { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > LIMITS.fileMessageBytes) return fail("limit", "a line passes the limit of 256 MiB");
    for (const line of lines) {
      const read = readLine(line, view);
      if (!read.ok) return read;
    }
    view.progress(byteOffset, source.size);
  }
  if (rest !== "") view.warn("truncated", "the file ends inside its last line, which was left out");
  return OK;
}
