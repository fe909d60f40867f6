// Writes a log's text, parameter changes and dropouts as topics.
import { isTimestamp, type SourceView, type TypedValue, unwrap, viewOf } from "@pj/base";
import { textBeforeNul } from "@pj/format-kit/columns";
import { decodeValue, splitKeyValue } from "./key-value.js";

/** The topics that hold what a log has besides its messages. */
export const SIDE_TOPIC = { log: "_log", parameters: "_parameters", dropouts: "_dropouts" } as const;

/** Writes a line of the text log: a level (a digit), perhaps a tag (uint16), a time (uint64) and the text. */
export function writeLogLine(view: SourceView, body: Uint8Array, isTagged: boolean): void {
  const data = viewOf(body);
  const timeAt = isTagged ? 3 : 1;
  write(view, SIDE_TOPIC.log, data.getBigUint64(timeAt, true), [
    ["level", { type: "uint8", value: body[0]! & 7 }],
    ["message", { type: "string", value: textBeforeNul(body.subarray(timeAt + 8)) }],
    ["tag", isTagged ? { type: "uint16", value: data.getUint16(1, true) } : null],
  ]);
}

/** Writes the new value of a parameter, in a field of its name. */
export function writeParameterChange(view: SourceView, body: Uint8Array, timeUs: number): void {
  const pair = splitKeyValue(body)!;
  write(view, SIDE_TOPIC.parameters, BigInt(timeUs), [[pair.key.name, decodeValue(pair)]]);
}

/** Writes for how long the logger lost messages. */
export function writeDropout(view: SourceView, body: Uint8Array, timeUs: number): void {
  const value = viewOf(body).getUint16(0, true);
  write(view, SIDE_TOPIC.dropouts, BigInt(timeUs), [["duration_ms", { type: "uint16", value }]]);
}

/** Counts a row that is left out for its time. */
export function warnBadTime(view: SourceView, topic: string): void {
  view.warn("bad-time", `a row of "${topic}" is left out: its timestamp is too large to be a time`);
}

function write(view: SourceView, topic: string, timeUs: bigint, entries: [string, TypedValue | null][]): void {
  if (!view.wantsTopic(topic)) return;
  if (!isTimestamp(timeUs * 1000n)) return warnBadTime(view, topic);
  const paths = entries.map(([path]) => path);
  const values = entries.map(([, value]) => value);
  const written = view.appendRecord(unwrap(view.ensureTopic(topic)), timeUs * 1000n, paths, values);
  if (written.ok || written.error.code === "limit") return unwrap(written);
  view.warn("bad-message", `a row of "${topic}" is left out: ${written.error.message}`);
}
