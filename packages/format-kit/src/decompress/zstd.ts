// Zstandard (RFC 8878), by the reference decoder in WebAssembly. Data passes through it in pieces, because a WebAssembly
// memory never shrinks.
import { PjError } from "@pj/base";
import { viewOf } from "../bytes/values.js";
import { Output } from "./output.js";
import { startWasm } from "./start-wasm.js";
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

let started: { readonly zstd: Zstd; readonly base: number } | undefined;

function start(): NonNullable<typeof started> {
  const bytes = Uint8Array.from(atob(ZSTD_WASM_BASE64), (character) => character.charCodeAt(0));
  const imports = { env: { emscripten_notify_memory_growth() {} } };
  const zstd = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports as unknown as Zstd;
  return { zstd, base: zstd.malloc(OUTPUT_PIECE + PIECE_BYTES) };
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
  const { zstd, base } = (started ??= startWasm("zstd", start));
  const context = zstd.ZSTD_createDCtx();
  try {
    let isInFrame = false;
    for (let at = 0; at < input.length; at += PIECE_BYTES) {
      const piece = input.subarray(at, at + PIECE_BYTES);
      new Uint8Array(zstd.memory.buffer, base + INPUT_PIECE).set(piece);
      const structs = [base + INPUT_PIECE, piece.length, 0, base + OUTPUT_PIECE, PIECE_BYTES, 0];
      new Uint32Array(zstd.memory.buffer, base).set(structs);
      isInFrame = decodePiece(zstd, context, base, output);
    }
    if (isInFrame) throw new PjError("truncated", "it ends too early");
  } finally {
    zstd.ZSTD_freeDCtx(context);
  }
}

/** Runs the decoder until it has used up the input piece and has no more to give. Says whether a frame is unfinished. */
function decodePiece(zstd: Zstd, context: number, base: number, output: Sink): boolean {
  for (;;) {
    const status = zstd.ZSTD_decompressStream(context, base + OUTPUT, base + INPUT);
    if (status < 0) throw new PjError("corrupt", FAULTS[-status] ?? "a block cannot be decoded");
    // Made anew, as the call may have grown the memory.
    const bytes = new Uint8Array(zstd.memory.buffer, base);
    const view = viewOf(bytes);
    const produced = view.getUint32(OUTPUT + POSITION, true);
    output.append(bytes, view, OUTPUT_PIECE, produced);
    view.setUint32(OUTPUT + POSITION, 0, true);
    const isUsedUp = view.getUint32(INPUT + POSITION, true) === view.getUint32(INPUT + SIZE, true);
    if (isUsedUp && (status === 0 || produced < PIECE_BYTES)) return status !== 0;
  }
}
