/** Lends the buffers of full chunks. Fresh memory costs a fault for each page, which is more than encoding does. */
export class BufferPool {
  readonly #bufferBytes: number;
  readonly #free: ArrayBufferLike[] = [];

  constructor(bufferBytes: number) {
    this.#bufferBytes = bufferBytes;
  }

  /** The bytes may hold anything. */
  take(byteLength: number): Uint8Array {
    if (byteLength > this.#bufferBytes || byteLength < this.#bufferBytes / 2) return new Uint8Array(byteLength);
    return new Uint8Array(this.#free.pop() ?? new ArrayBuffer(this.#bufferBytes), 0, byteLength);
  }

  /** Takes back bytes that nothing will use again. */
  give({ buffer }: Uint8Array): void {
    if (buffer.byteLength === this.#bufferBytes) this.#free.push(buffer);
  }
}
