// The plugin for CAN logs that are text. Its readers load on first use.
import { type ByteSource, fail, type LoadOptions, type PluginManifest, type Result, type SourceView } from "@pj/base";

const CANDUMP_START = /^\s*\([\d :-]+[.,]\d+\)\s+\S+\s+(?:[RT]X .{4} )?[\dA-F]{3,8}(?:#|\s+\[\d|\s*$)/i;
const UNTIMED_START = /^\s*\S+\s+[\dA-F]{3,8}\s+\[\d\d?\] /i;
const ASC_START = /^\s*(?:date\s.*\d:\d\d:\d\d|base\s+(?:hex|dec)\s|\d+\.\d+\s+(?:\d+\s+\w+\s+[RT]x\s|CANFD\s))/i;

/** Claims candump and ASC logs by their content, as many other files have the same extensions. */
export const manifest: PluginManifest = {
  name: "can",
  contractVersion: 1,
  sharedExtensions: [".log", ".asc", ".candump", ".txt"],
};

/** The start of a text whose letters are ASCII, without the mark and the zeros of any Unicode encoding. */
function startOf(firstBytes: Uint8Array): string {
  return String.fromCharCode(...firstBytes.filter((byte) => byte > 0 && byte < 0x80));
}

/** Whether a file starts as a candump log or a Vector ASC log does. */
export function claimsFile(firstBytes: Uint8Array): boolean {
  const start = startOf(firstBytes);
  return [CANDUMP_START, ASC_START, UNTIMED_START].some((pattern) => pattern.test(start));
}

/** Reads a CAN log: with the option `dbc` a topic for each message, and without it one for each id. */
export async function readFile(source: ByteSource, view: SourceView, options: LoadOptions = {}): Promise<Result> {
  const start = startOf(await source.read(0, 64));
  if (UNTIMED_START.test(start)) return fail("unsupported", "the frames have no times; record them with candump -l");
  if (ASC_START.test(start)) return (await import("./read-asc.js")).readAsc(source, view, options);
  return (await import("./read-candump.js")).readCandump(source, view, options);
}
