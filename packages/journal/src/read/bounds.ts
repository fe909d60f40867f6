// Finds which offsets a journal holds.
import { type LogBounds, maxBigInt } from "@pj/base";
import { readMark } from "../folder/durable-mark.js";
import { segmentName, segmentsAmong } from "../folder/names.js";
import type { Crc32, ReadableFolder } from "../ports.js";
import { SegmentScanner } from "../segment/segment-scanner.js";

/** What a journal holds at one moment. */
export interface Extent extends LogBounds {
  /** The first offset of each segment. */
  readonly segments: bigint[];
}

/** Finds what is durable. If the writer's mark is lost, that is taken to be every valid chunk. */
export async function readExtent(folder: ReadableFolder, crc32: Crc32): Promise<Extent> {
  // The mark comes first, so that the listing has every segment that it covers.
  const mark = await readMark(folder, crc32);
  const segments = segmentsAmong(await folder.list());
  const durable = mark ?? (await endOfSegment(folder, segments.at(-1) ?? 0n, crc32));
  const first = segments[0] ?? durable;
  return { first, durable: maxBigInt(durable, first), segments };
}

async function endOfSegment(folder: ReadableFolder, firstOffset: bigint, crc32: Crc32): Promise<bigint> {
  const file = await folder.open(segmentName(firstOffset));
  if (!file) return firstOffset;
  const scanner = new SegmentScanner(file, firstOffset, crc32);
  while (await scanner.next());
  return scanner.nextOffset;
}
