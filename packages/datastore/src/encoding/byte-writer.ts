/** A growing buffer that a chunk is assembled in before its size is known. */

const START_BYTES = 1 << 17;
/** A buffer that one very wide chunk has grown past this is let go. */
const MOST_KEPT_BYTES = 1 << 22;

/** Gathers the bytes of one chunk, little-endian, and is then used again. */
export class ByteWriter {
  length = 0;
  /** These change when the writer grows: read them after `reserve`, not before. */
  bytes: Uint8Array<ArrayBuffer> = new Uint8Array(START_BYTES);
  view: DataView = new DataView(this.bytes.buffer);

  /** Adds bytes that the caller must fill, and gives their offset. */
  reserve(byteCount: number): number {
    const byteOffset = this.length;
    this.length += byteCount;
    if (this.length > this.bytes.length) {
      const old = this.bytes;
      this.#allocate(Math.max(this.length, 2 * old.length));
      this.bytes.set(old);
    }
    return byteOffset;
  }

  /** Adds zeros, and gives their offset. */
  zeros(byteCount: number): number {
    const byteOffset = this.reserve(byteCount);
    this.bytes.fill(0, byteOffset, this.length);
    return byteOffset;
  }

  append(bytes: Uint8Array): void {
    const byteOffset = this.reserve(bytes.length);
    this.bytes.set(bytes, byteOffset);
  }

  alignTo8(): void {
    for (let at = this.reserve(-this.length & 7); at < this.length; at++) this.bytes[at] = 0;
  }

  /** Gives what was written in a buffer of its own, and starts afresh. */
  finish(): DataView {
    // Unlike `slice`, the constructor does not zero the memory before it copies.
    const written = new DataView(new Uint8Array(this.bytes.subarray(0, this.length)).buffer);
    this.length = 0;
    if (this.bytes.length > MOST_KEPT_BYTES) this.#allocate(START_BYTES);
    return written;
  }

  #allocate(byteCount: number): void {
    this.bytes = new Uint8Array(byteCount);
    this.view = new DataView(this.bytes.buffer);
  }
}
