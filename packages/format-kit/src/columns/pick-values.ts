// Each loop copies the value at `offset` in every record of a batch to `to`, from `at` on. There is one for each width,
// so that each sees one kind of array, and `| 0` spares a check for overflow.

/** The first `count` of `starts` are where records start in `piece`. */
export interface RecordBatch {
  piece: DataView;
  readonly starts: Int32Array;
  count: number;
}

/** Four neighbouring 32-bit values at one visit, to columns `stride` apart. Most of a log is runs of floats. */
export function pickFour32(
  { piece, starts, count }: RecordBatch,
  offset: number,
  to: Int32Array,
  at: number,
  stride: number,
): void {
  for (let row = 0; row < count; row++) {
    const from = (starts[row]! + offset) | 0;
    const first = (at + row) | 0;
    to[first] = piece.getInt32(from, true);
    to[(first + stride) | 0] = piece.getInt32((from + 4) | 0, true);
    to[(first + stride + stride) | 0] = piece.getInt32((from + 8) | 0, true);
    to[(first + stride + stride + stride) | 0] = piece.getInt32((from + 12) | 0, true);
  }
}

/** As two words, since a pass through a double could change the bits of an integer. */
export function pick64({ piece, starts, count }: RecordBatch, offset: number, to: Int32Array, at: number): void {
  for (let row = 0; row < count; row++) {
    to[at + 2 * row] = piece.getInt32((starts[row]! + offset) | 0, true);
    to[at + 2 * row + 1] = piece.getInt32((starts[row]! + offset + 4) | 0, true);
  }
}

/** Floats and integers alike. */
export function pick32({ piece, starts, count }: RecordBatch, offset: number, to: Int32Array, at: number): void {
  for (let row = 0; row < count; row++) to[(at + row) | 0] = piece.getInt32((starts[row]! + offset) | 0, true);
}

/** Signed or not. */
export function pick16({ piece, starts, count }: RecordBatch, offset: number, to: Int16Array, at: number): void {
  for (let row = 0; row < count; row++) to[(at + row) | 0] = piece.getInt16((starts[row]! + offset) | 0, true);
}

/** Signed or not. */
export function pick8({ piece, starts, count }: RecordBatch, offset: number, to: Uint8Array, at: number): void {
  for (let row = 0; row < count; row++) to[(at + row) | 0] = piece.getUint8((starts[row]! + offset) | 0);
}

/** Any byte but 0 becomes 1. */
export function pickBools({ piece, starts, count }: RecordBatch, offset: number, to: Uint8Array, at: number): void {
  for (let row = 0; row < count; row++) to[(at + row) | 0] = (piece.getUint8((starts[row]! + offset) | 0) + 255) >> 8;
}
