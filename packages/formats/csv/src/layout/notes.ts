// Turns the lines above a header into metadata.
import type { ReportView } from "@pj/base";
import { TextCache, type TextWindow, uniqueNames } from "@pj/format-kit";
import type { SampleRow } from "./sample-rows.js";

function entryOf(row: SampleRow, delimiter: string, line: string): [string, string] {
  const cells = row.cells.filter(Boolean);
  const isPair = delimiter !== " " && cells.length === 2 && !/[:=]./.test(cells[0]!);
  if (isPair) return [cells[0]!.replace(/[:=]$/, ""), cells[1]!];
  const text = (cells.length === 1 ? cells[0]! : line.trim()).replace(/^[#%/]+\s*/, "");
  const pair = /^([^:=]{0,59}[^:=\d])(?::\s|=|:(?!\/))(.+)$/s.exec(text);
  return pair ? [pair[1]!.trim(), pair[2]!.trim()] : ["note", text];
}

/** A note as a key and a value. One such as `gain: 4` has its own key; the others are `note`. */
export function noteOf(row: SampleRow, delimiter: string, window: TextWindow): [string, string] {
  return entryOf(row, delimiter, new TextCache().text(window.bytes, row.start, Math.min(row.end, window.end)));
}

/** The notes of a file as metadata. What a later header only repeats is left out, and a key that differs gets a suffix. */
export function metadataOf(first: readonly [string, string][], later: readonly [string, string][]): [string, string][] {
  const seen = new Set(first.map((entry) => entry.join("\n")));
  const isNew = (entry: [string, string]): boolean => seen.size < seen.add(entry.join("\n")).size;
  const entries = [...first, ...later.filter(isNew)].filter(
    ([key, value]) => /[\p{L}\d]/u.test(value) && key !== "sep",
  );
  const silent: Pick<ReportView, "warn"> = { warn: () => {} };
  const keys = uniqueNames(
    entries.map(([key]) => key),
    silent,
  );
  return entries.map(([, value], i) => [keys[i]!, value]);
}
