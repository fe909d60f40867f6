// Keeps a journal within its age and its size.
import type { LogWriterOptions, Timestamp } from "@pj/base";
import { segmentName, segmentsAmong } from "../folder/names.js";
import type { JournalPorts } from "../ports.js";
import type { Piece } from "./segment-files.js";

interface Segment {
  readonly firstOffset: bigint;
  size: number;
  modified: Timestamp;
}

/** Removes whole segments, the oldest first. The newest always stays. */
export class Retention {
  readonly #ports: JournalPorts;
  readonly #limits: LogWriterOptions;
  readonly #segments: Segment[] = [];
  #totalBytes = 0;

  constructor(ports: JournalPorts, limits: LogWriterOptions) {
    this.#ports = ports;
    this.#limits = limits;
  }

  /** Learns the size and age of the segments that exist, without reading them. */
  async survey(): Promise<void> {
    if (this.#limits.retainNs === undefined && this.#limits.maxBytes === undefined) return;
    const { folder } = this.#ports;
    for (const firstOffset of segmentsAmong(await folder.list())) {
      const file = await folder.open(segmentName(firstOffset));
      if (file) this.#count(firstOffset, file.size, file.modified);
    }
  }

  /** Counts a piece that was written. A trailer holds no message, so it makes its segment no younger. */
  note({ firstOffset, bytes, isLast }: Piece): void {
    this.#count(firstOffset, bytes.length, isLast ? this.#segments.at(-1)!.modified : this.#ports.clock.now());
  }

  #count(firstOffset: bigint, byteLength: number, modified: Timestamp): void {
    if (this.#segments.at(-1)?.firstOffset !== firstOffset) this.#segments.push({ firstOffset, size: 0, modified });
    const newest = this.#segments.at(-1)!;
    newest.size += byteLength;
    newest.modified = modified;
    this.#totalBytes += byteLength;
  }

  /** A segment goes only once its successor holds something below `durable`. */
  async apply(durable: bigint): Promise<void> {
    const { folder, clock } = this.#ports;
    const { retainNs, maxBytes = Infinity } = this.#limits;
    while ((this.#segments[1]?.firstOffset ?? durable) < durable) {
      const { firstOffset, size, modified } = this.#segments[0]!;
      if (this.#totalBytes <= maxBytes && (retainNs === undefined || clock.now() - modified <= retainNs)) return;
      await folder.remove(segmentName(firstOffset));
      // One at a time, so that a crash cannot bring back an older segment and leave a hole after it.
      await folder.sync();
      this.#segments.shift();
      this.#totalBytes -= size;
    }
  }
}
