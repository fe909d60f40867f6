// Zstandard (RFC 8878), by the reference decoder in WebAssembly. Data passes through it in pieces, because a WebAssembly
// memory never shrinks.
import { PjError, viewOf } from "@pj/base";
import { Output } from "./output.js";
import { startWasm } from "./start-wasm.js";
import type { StreamDecoder } from "./stream-decoder.js";
import { ZSTD_WASM_BASE64 } from "./zstd-wasm.generated.js";

/** The part of zstd.h that we call. Every number but a size is an address in `memory`. */
interface Zstd {
  readonly memory: { readonly buffer: ArrayBuffer };
  malloc(bytes: number): number;
  ZSTD_createDCtx(): number;
  ZSTD_freeDCtx(context: number): void;
  /** Gives 0 at the end of a frame, more within one, and a negated error code on failure. */
  ZSTD_decompressStream(context: number, output: number, input: number): number;
}

/** A frame that fits one piece, and states its size, is decoded without a copy through the decoder's window. */
const PIECE_BYTES = 8 << 20;
/** The largest block. A call that meets damage gives nothing, so smaller steps lose less. */
const STREAM_CHUNK_BYTES = 128 << 10;

// The layout of what we allocate: a `ZSTD_inBuffer`, a `ZSTD_outBuffer`, and a piece for each. Both structs are an
// address, a size and a position, of four bytes each.
const [INPUT, OUTPUT, INPUT_PIECE, OUTPUT_PIECE] = [0, 12, 24, 24 + PIECE_BYTES];
const [SIZE, POSITION] = [4, 8];

/** By the codes of zstd_errors.h. */
const FAULTS: Record<number, string> = {
  10: "a frame has the wrong magic number",
  16: "a frame needs a window of over 128 MiB",
  22: "a frame fails its checksum",
  32: "a frame needs a dictionary",
};

interface Instance {
  readonly zstd: Zstd;
  /** The address of what we allocate. */
  readonly base: number;
}

let compiled: WebAssembly.Module | undefined;
/** For blocks, which are decoded in one go. */
let shared: Instance | undefined;

function instantiate(): Instance {
  return startWasm("zstd", () => {
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(ZSTD_WASM_BASE64), (character) => character.charCodeAt(0)),
    );
    const imports = { env: { emscripten_notify_memory_growth() {} } };
    const zstd = new WebAssembly.Instance(compiled, imports).exports as unknown as Zstd;
    return { zstd, base: zstd.malloc(OUTPUT_PIECE + PIECE_BYTES) };
  });
}

type Sink = Pick<Output, "append">;

/** The size of what {@link decodeZstd} would give. It throws as that does, also once the size is past `mostBytes`. */
export function countZstd(input: Uint8Array, mostBytes: number): number {
  const limit = new Output(0, mostBytes);
  let total = 0;
  decodeZstd(input, { append: (_from, _view, _start, count) => limit.checkRoom((total += count)) });
  return total;
}

/** Decodes Zstandard frames that need no dictionary. */
export function decodeZstd(input: Uint8Array, output: Sink): void {
  const instance = (shared ??= instantiate());
  const frames = { context: instance.zstd.ZSTD_createDCtx(), isInFrame: false };
  try {
    for (const bytes of decodePieces(instance, frames, input, PIECE_BYTES))
      output.append(bytes, viewOf(bytes), 0, bytes.length);
    if (frames.isInFrame) throw new PjError("truncated", "it ends too early");
  } finally {
    instance.zstd.ZSTD_freeDCtx(frames.context);
  }
}

/** Decodes a whole file. It has a WebAssembly instance of its own, so that dropping it frees all that it holds. */
export class ZstdDecoder implements StreamDecoder {
  isInFrame = false;
  readonly #instance = instantiate();
  readonly context: number = this.#instance.zstd.ZSTD_createDCtx();

  *push(input: Uint8Array): Generator<Uint8Array> {
    for (const bytes of decodePieces(this.#instance, this, input, STREAM_CHUNK_BYTES)) yield bytes.slice();
  }
}

/** Runs the decoder until it has used up the input and has no more to give. What it yields is overwritten by the next. */
function* decodePieces(
  { zstd, base }: Instance,
  frames: { readonly context: number; isInFrame: boolean },
  input: Uint8Array,
  outputBytes: number,
): Generator<Uint8Array> {
  for (let at = 0; at < input.length; at += PIECE_BYTES) {
    const piece = input.subarray(at, at + PIECE_BYTES);
    new Uint8Array(zstd.memory.buffer, base + INPUT_PIECE).set(piece);
    new Uint32Array(zstd.memory.buffer, base).set([
      base + INPUT_PIECE,
      piece.length,
      0,
      base + OUTPUT_PIECE,
      outputBytes,
      0,
    ]);
    for (let isDone = false; !isDone;) {
      const status = zstd.ZSTD_decompressStream(frames.context, base + OUTPUT, base + INPUT);
      if (status < 0) throw new PjError("corrupt", FAULTS[-status] ?? "a block cannot be decoded");
      // Made anew, as the call may have grown the memory.
      const view = new DataView(zstd.memory.buffer, base);
      const produced = view.getUint32(OUTPUT + POSITION, true);
      view.setUint32(OUTPUT + POSITION, 0, true);
      const isUsedUp = view.getUint32(INPUT + POSITION, true) === view.getUint32(INPUT + SIZE, true);
      isDone = isUsedUp && (status === 0 || produced < outputBytes);
      frames.isInFrame = status !== 0;
      if (produced > 0) yield new Uint8Array(view.buffer, base + OUTPUT_PIECE, produced);
    }
  }
}
