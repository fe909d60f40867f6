/**
 * Packs the ticks of a large chunk in pieces, each along a line of its own. One dropout, or a clock that drifts, would
 * otherwise widen the residual of every row.
 */
import type { ByteWriter } from "../encoding/byte-writer.js";
import type { Plan } from "../encoding/encoding.js";
import { countPackedBelow, packed, planPacked } from "../encoding/packed.js";
import type { Scratch } from "../kernels/scratch.js";

// Layout: where each piece lies in the chunk, as u32 | each piece of 512 ticks, as `packed`.
const PIECE_BITS = 9;
export const PIECE_ROWS: number = 1 << PIECE_BITS;

function planPiece(scratch: Scratch, start: number, count: number): Plan | undefined {
  // A copy, as the kernels overwrite what follows their input.
  scratch.codes.set(scratch.values.subarray(start, start + count));
  return planPacked(scratch, scratch.codes, count, { min: scratch.codes[0]!, max: scratch.codes[count - 1]! });
}

/** Guesses the bytes of the ticks in `scratch.values` as pieces, from the better of two. Infinity for a small chunk. */
export function guessPiecesBytes(scratch: Scratch, count: number): number {
  if (count < 4 * PIECE_ROWS) return Infinity;
  const sizes = [0, count >> 1].map((start) => planPiece(scratch, start, PIECE_ROWS)?.byteLength ?? Infinity);
  return (Math.min(...sizes) * count) / PIECE_ROWS;
}

/** Writes the ticks in `scratch.values`. Gives `false`, and writes nothing, if some piece cannot be packed. */
export function writePieces(out: ByteWriter, scratch: Scratch, count: number): boolean {
  const table = out.reserve(4 * Math.ceil(count / PIECE_ROWS));
  for (let start = 0; start < count; start += PIECE_ROWS) {
    const plan = planPiece(scratch, start, Math.min(PIECE_ROWS, count - start));
    if (!plan) {
      out.length = table;
      return false;
    }
    out.view.setInt32(table + 4 * (start >> PIECE_BITS), out.length, true);
    plan.write(out);
  }
  return true;
}

/** Where the piece that holds a row lies. */
export function pieceOffset(view: DataView, table: number, row: number): number {
  return view.getInt32(table + 4 * (row >> PIECE_BITS), true);
}

/** How many of `count` ticks lie below `limit`. */
export function countPiecesBelow(view: DataView, table: number, count: number, limit: number): number {
  let piece = 0;
  for (let last = (count - 1) >> PIECE_BITS; piece < last;) {
    const middle = (piece + last + 1) >> 1;
    if (packed.at(view, pieceOffset(view, table, middle << PIECE_BITS), 0) < limit) piece = middle;
    else last = middle - 1;
  }
  const start = piece << PIECE_BITS;
  return start + countPackedBelow(view, pieceOffset(view, table, start), Math.min(PIECE_ROWS, count - start), limit);
}
