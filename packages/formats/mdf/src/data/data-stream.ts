// The bytes of a list of data blocks, as one stream with random access. Damage leaves holes in it.
import { joinBytes } from "@pj/base";

/** A stretch of a stream. */
export interface Segment {
  readonly offset: number;
  readonly length: number;
  /** Gives some of its bytes, counted from its start, or nothing if it is damaged. */
  read(start: number, length: number): Promise<Uint8Array | undefined>;
}

/** Reads across segments, which are in order and do not overlap. */
export class DataStream {
  readonly segments: readonly Segment[];
  readonly size: number;

  constructor(segments: readonly Segment[]) {
    this.segments = segments;
    const last = segments.at(-1);
    this.size = last ? last.offset + last.length : 0;
  }

  /** Gives fewer bytes than were asked for only where a hole or the end comes first. */
  async read(offset: number, length: number): Promise<Uint8Array> {
    const parts: Uint8Array[] = [];
    for (let i = this.#firstAfter(offset) - 1, at = offset; at < offset + length; i++) {
      const segment = this.segments[i];
      const count = segment ? Math.min(offset + length, segment.offset + segment.length) - at : 0;
      const bytes = count > 0 && segment!.offset <= at ? await segment!.read(at - segment!.offset, count) : undefined;
      if (!bytes) break;
      parts.push(bytes);
      at += count;
    }
    return joinBytes(parts);
  }

  /** Where reading can go on after a hole at `offset`. */
  resumeAfter(offset: number): number {
    return this.segments[this.#firstAfter(offset)]?.offset ?? this.size;
  }

  /** The index of the first segment that starts after an offset. */
  #firstAfter(offset: number): number {
    let [low, high] = [0, this.segments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.segments[middle]!.offset <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
