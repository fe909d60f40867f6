// Recognises our own JSON Lines export, so that it loads as the topics that it came from.
import type { TimeCandidate } from "@pj/format-kit/time";
import type { FlatRows } from "../rows/flat-rows.js";
import type { Key } from "../rows/key-tree.js";

/** What the paths of an export's values start with. */
export const EXPORT_PREFIX = "fields.";

/**
 * The place of the topic's name, if the rows are those of `pj export`: `{"time": "NS", "topic": …, "fields": {…}}`.
 * As a plain table they would get a unit by size, which is wrong for times since boot.
 */
export function findExportTopic(columns: ReadonlyMap<Key, TimeCandidate>): Key | undefined {
  const [time, topic, ...fields] = columns.keys();
  const isExport =
    time?.path === "time" &&
    topic?.path === "topic" &&
    time.parent!.members!.has("fields") &&
    fields.every(({ path }) => path.startsWith(EXPORT_PREFIX)) &&
    columns.get(time)!.kind === "text" &&
    columns.get(time)!.texts!.every((text) => /^-?\d+$/.test(text));
  return isExport ? topic : undefined;
}

/** Turns back into numbers what an export has to write as strings. */
export function restoreNumbers({ keys, values, size }: FlatRows): void {
  for (let i = 0; i < size; i++) {
    const text = values[i];
    if (typeof text !== "string" || !keys[i]!.path.startsWith(EXPORT_PREFIX)) continue;
    if (/^(?:NaN|-?Infinity)$/.test(text)) values[i] = Number(text);
    if (!/^-?[1-9]\d{15,19}$/.test(text) || Number.isSafeInteger(Number(text))) continue;
    const integer = BigInt(text);
    if (integer >= -(2n ** 63n) && integer < 2n ** 64n) values[i] = integer;
  }
}
