// Holds what has been appended and not yet written, and decides where segments end.
import type { LogMessage, Timestamp } from "@pj/base";
import type { JournalPorts } from "../ports.js";
import { PREAMBLE } from "../segment/outline.js";
import { SegmentEncoder } from "../segment/segment-encoder.js";
import { BufferPool } from "./buffer-pool.js";
import type { Piece } from "./segment-files.js";

/** A chunk is sealed at this size, or by a sync. It is what one damaged byte can cost. */
const CHUNK_BYTES = 2 ** 19;

/** When a segment is finished. */
export interface Rotation {
  readonly segmentBytes: number;
  readonly segmentAgeNs: bigint | undefined;
}

/** Encodes messages as they come, and holds the bytes that are not yet written. */
export class Backlog {
  nextOffset: bigint;
  /** The length of all pieces. */
  byteLength = 0;
  /** Takes back the bytes of a piece once they are written. */
  readonly pool: BufferPool = new BufferPool(1.5 * CHUNK_BYTES);
  readonly #ports: JournalPorts;
  readonly #id: string;
  readonly #rotation: Rotation;
  readonly #pieces: Piece[] = [];
  /** Made by its first message, so that no segment is empty. */
  #segment: SegmentEncoder | undefined;
  #segmentStart: Timestamp = 0n;

  constructor(ports: JournalPorts, id: string, nextOffset: bigint, rotation: Rotation) {
    this.#ports = ports;
    this.#id = id;
    this.nextOffset = nextOffset;
    this.#rotation = rotation;
  }

  get pieceCount(): number {
    return this.#pieces.length;
  }

  add(messages: readonly LogMessage[]): void {
    const { segmentBytes, segmentAgeNs } = this.#rotation;
    if (segmentAgeNs !== undefined && this.#ports.clock.now() - this.#segmentStart >= segmentAgeNs) this.finish();
    for (let i = 0; i < messages.length; i++) {
      const segment = this.#segment ?? this.#start(this.nextOffset + BigInt(i));
      segment.add(messages[i]!);
      if (segment.isFull(segmentBytes)) this.finish();
      else if (segment.openBytes >= CHUNK_BYTES) this.seal();
    }
    this.nextOffset += BigInt(messages.length);
  }

  /** Turns the open chunk into a piece. */
  seal(): void {
    if (this.#segment?.openBytes)
      this.#push(
        this.#segment.seal((byteLength) => this.pool.take(byteLength)),
        false,
      );
  }

  /** Ends the open segment. */
  finish(): void {
    if (!this.#segment) return;
    this.seal();
    this.#push(this.#segment.trailer(), true);
    this.#segment = undefined;
  }

  /** Takes the oldest piece, of which there must be one. */
  take(): Piece {
    const piece = this.#pieces.shift()!;
    this.byteLength -= piece.bytes.length;
    return piece;
  }

  #start(firstOffset: bigint): SegmentEncoder {
    this.#segment = new SegmentEncoder({ id: this.#id, firstOffset }, this.#ports.crc32);
    this.#segmentStart = this.#ports.clock.now();
    this.#push(PREAMBLE, false);
    return this.#segment;
  }

  #push(bytes: Uint8Array, isLast: boolean): void {
    this.#pieces.push({ firstOffset: this.#segment!.firstOffset, bytes, isLast });
    this.byteLength += bytes.length;
  }
}
