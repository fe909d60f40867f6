import type { Timestamp } from "@pj/base";
import { DecimalScanner } from "@pj/format-kit/internal/text";
import type { TimeReader } from "@pj/format-kit/internal/time";
import type { FlatRows } from "./flat-rows.js";

const POINT = 46;
const scanner = new DecimalScanner();
const time = new BigInt64Array(1);
const timeWords = new Int32Array(time.buffer);

/** Reads the value at `index` as a time. A JSON number is read from its digits in `text`, not from its double. */
export function readTime(reader: TimeReader, rows: FlatRows, index: number, text: Uint8Array): Timestamp | undefined {
  if (index < 0) return reader.read("");
  const start = rows.textStarts[index]!;
  if (start < 0) {
    const value = rows.values[index]!;
    return reader.read(typeof value === "number" || typeof value === "bigint" ? value : String(value).trim());
  }
  const end = scanner.scan(text, start, POINT);
  if (reader.readScanned(scanner, timeWords, 0)) return time[0];
  return reader.read(new TextDecoder().decode(text.subarray(start, end)));
}
