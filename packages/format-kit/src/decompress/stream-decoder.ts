// What the decoders of whole files have in common.

/** Decodes data that arrives in pieces, in bounded memory. The same pieces always give the same chunks. */
export interface StreamDecoder {
  /** Whether the input so far ends within a frame. */
  readonly isInFrame: boolean;
  /** Gives what a piece holds, in chunks that the caller may keep. Throws a `PjError` at damage. */
  push(input: Uint8Array): Iterable<Uint8Array>;
}
