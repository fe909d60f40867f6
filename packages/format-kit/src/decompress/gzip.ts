// gzip (RFC 1952), by pako. `DecompressionStream` would lose what it has queued at a cut, and refuses joined files.
import { PjError } from "@pj/base";
import { Inflate, Z_SYNC_FLUSH, type ZStream } from "pako";
import type { StreamDecoder } from "./stream-decoder.js";

/** What one step can give is at most 1,032 times this. */
const STEP_BYTES = 32 << 10;

/** Decodes the members of a gzip file one after the other, and verifies their checksums. */
export class GzipDecoder implements StreamDecoder {
  #inflate: Inflate | undefined;
  #stream: ZStream | undefined;

  get isInFrame(): boolean {
    return this.#inflate !== undefined;
  }

  *push(input: Uint8Array): Generator<Uint8Array> {
    for (let at = 0; at < input.length; at += STEP_BYTES) {
      const step = input.subarray(at, at + STEP_BYTES);
      // A tape or a preallocated file is padded with zeros.
      if (!this.#inflate && step.every((byte) => byte === 0)) continue;
      const inflate = (this.#inflate ??= new Inflate());
      const chunks: Uint8Array[] = [];
      inflate.onStart = (stream) => void (this.#stream = stream);
      inflate.onData = (chunk) => void chunks.push(chunk);
      inflate.push(step, Z_SYNC_FLUSH);
      yield* chunks;
      if (inflate.err !== 0) {
        // The library does not hand over what it decoded just before the fault.
        const { output, next_out: length } = this.#stream!;
        if (length > 0) yield output.subarray(0, length);
        throw new PjError("corrupt", inflate.msg);
      }
      if (inflate.ended) this.#inflate = undefined;
    }
  }
}
