// Finds the columns that Arrow's writers mark as durations.
import { Flatbuffer } from "@pj/format-kit";
import type { LeafColumn } from "@pj/format-kit/flatten";

// From Arrow's Schema.fbs.
const DURATION = 18;
const UNITS = ["s", "ms", "us", "ns"] as const;
const PREFIX_BYTES = 8;

/**
 * The unit of each top-level column that is a duration. Parquet has no such type, so pandas, Polars and pyarrow write a
 * plain int64, and note the real type in the Arrow schema that they add to the file's metadata.
 */
export function durationUnits(metadata: ReadonlyMap<string, string>): LeafColumn["unit"][] {
  try {
    const message = Uint8Array.from(atob(metadata.get("ARROW:schema") ?? ""), (char) => char.charCodeAt(0));
    const flat = new Flatbuffer(message.subarray(PREFIX_BYTES));
    return flat.tables(flat.table(flat.root, 2), 1).map((field) => {
      if (flat.byte(field, 2) !== DURATION) return undefined;
      const type = flat.table(field, 3);
      return flat.member(type, 0) === 0 ? "ms" : UNITS[flat.byte(type, 0)];
    });
  } catch {
    // The note is optional, and a file is whole without it.
    return [];
  }
}
