import { demand } from "../decoding/faults.js";
import { bitsAt, log2 } from "./zstd-bits.js";

/** A finite state entropy decoder. A state's entry is `next state's base << 16 | bits to add to it << 8 | symbol`. */
export interface FseTable {
  readonly accuracy: number;
  readonly entries: Int32Array;
}

/** Spreads symbols over the states by their shares, which add up to 2^accuracy. A share of -1 takes one state. */
export function buildFse(shares: readonly number[], accuracy: number): FseTable {
  const size = 1 << accuracy;
  const entries = new Int32Array(size);
  let freeEnd = size;
  shares.forEach((share, symbol) => {
    if (share < 0) entries[--freeEnd] = symbol;
  });
  const step = (size >> 1) + (size >> 3) + 3;
  let state = 0;
  shares.forEach((share, symbol) => {
    for (let i = 0; i < share; i++) {
      entries[state] = symbol;
      do state = (state + step) & (size - 1);
      while (state >= freeEnd && state !== 0);
    }
  });
  const next = shares.map(Math.abs);
  for (state = 0; state < size; state++) {
    const rank = next[entries[state]!]!++;
    const bits = accuracy - log2(rank);
    entries[state]! |= (((rank << bits) - size) << 16) | (bits << 8);
  }
  return { accuracy, entries };
}

/** Reads the description of a table that starts at byte `start`, and gives the byte after it. */
export function readFse(
  block: DataView,
  start: number,
  mostAccuracy: number,
  symbolCount: number,
): { table: FseTable; end: number } {
  const accuracy = bitsAt(block, start * 8, 4) + 5;
  demand(accuracy <= mostAccuracy, "an entropy table is too large");
  const shares: number[] = [];
  let position = start * 8 + 4;
  for (let left = 1 << accuracy; left > 0;) {
    // Of the values 0 to left + 1, the small ones are written with one bit fewer.
    const width = log2(left + 1);
    const shortValues = (2 << width) - 2 - left;
    let value = bitsAt(block, position, width);
    if (value >= shortValues && bitsAt(block, position++ + width, 1)) value += (1 << width) - shortValues;
    position += width;
    shares.push(value - 1);
    left -= Math.abs(value - 1);
    for (let zeros = value === 1 ? 3 : 0; zeros === 3 && shares.length <= symbolCount; position += 2) {
      zeros = bitsAt(block, position, 2);
      for (let i = 0; i < zeros; i++) shares.push(0);
    }
    demand(shares.length <= symbolCount, "an entropy table has too many symbols");
  }
  return { table: buildFse(shares, accuracy), end: (position + 7) >> 3 };
}
