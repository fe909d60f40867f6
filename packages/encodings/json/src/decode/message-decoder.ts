/** Reads whole messages in one encoding into the flat rows that it was made for. */
export interface MessageDecoder {
  /** Gives the bytes that the rows' `textStarts` point into. Throws a `PjError` for a bad message or a limit. */
  decode(payload: Uint8Array): Uint8Array;
}
