import { demand } from "../decoding/faults.js";
import type { Output } from "./output.js";
import { bitsAt, BLOCK_BYTES, topBit } from "./zstd-bits.js";
import { buildFse, type FseTable, readFse } from "./zstd-fse.js";
import type { Literals } from "./zstd-literals.js";

const times = (count: number, value: number): number[] => Array.from({ length: count }, () => value);

/** The least value of each code, given how many extra bits each has. */
function basesOf(extraBits: Uint8Array, first: number): Int32Array {
  let next = first;
  return Int32Array.from(extraBits, (bits) => (next += 1 << bits) - (1 << bits));
}

// The codes and the predefined distributions of RFC 8878, section 3.1.1.3.2.
const LITERAL_BITS = Uint8Array.of(...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
const MATCH_BITS = Uint8Array.of(...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
const LITERAL_BASES = basesOf(LITERAL_BITS, 0);
const MATCH_BASES = basesOf(MATCH_BITS, 3);
const ALPHABETS = [
  {
    symbolCount: LITERAL_BITS.length,
    mostAccuracy: 9,
    predefined: buildFse([4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)], 6),
  },
  {
    // Offsets. The code 31 would reach back further than any output may be long.
    symbolCount: 31,
    mostAccuracy: 8,
    predefined: buildFse([...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)], 5),
  },
  {
    symbolCount: MATCH_BITS.length,
    mostAccuracy: 9,
    predefined: buildFse([1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)], 6),
  },
];
const MODE = { predefined: 0, run: 1, described: 2 };

/** Carries out the sequences of each block of one frame: each copies some literals, then repeats earlier output. */
export class Sequences {
  readonly #output: Output;
  readonly #frameStart: number;
  /** For literal lengths, offsets and match lengths. A block may use those of the one before. */
  readonly #tables: FseTable[] = [];
  readonly #recentOffsets = Int32Array.of(1, 4, 8);

  constructor(output: Output) {
    this.#output = output;
    this.#frameStart = output.length;
  }

  /** Reads the section between two bytes of a block. */
  run(block: DataView, start: number, end: number, literals: Literals): void {
    let at = start;
    let count = block.getUint8(at++);
    if (count === 255) count = 0x7f00 + block.getUint16((at += 2) - 2, true);
    else if (count >= 128) count = ((count - 128) << 8) + block.getUint8(at++);
    if (count > 0) at = this.#readTables(block, at);
    demand(count > 0 ? at < end : at === end, "a block's sections do not fill it");
    const used = count > 0 ? this.#execute(block, at, end, count, literals) : 0;
    this.#output.append(literals.bytes, literals.view, used, literals.count - used);
  }

  #readTables(block: DataView, start: number): number {
    let at = start + 1;
    for (const [i, { symbolCount, mostAccuracy, predefined }] of ALPHABETS.entries()) {
      const mode = bitsAt(block, start * 8 + 6 - 2 * i, 2);
      if (mode === MODE.predefined) this.#tables[i] = predefined;
      else if (mode === MODE.run) {
        demand(block.getUint8(at) < symbolCount, "a sequence has an unknown code");
        this.#tables[i] = { accuracy: 0, entries: Int32Array.of(block.getUint8(at++)) };
      } else if (mode === MODE.described) {
        ({ table: this.#tables[i], end: at } = readFse(block, at, mostAccuracy, symbolCount));
      } else demand(this.#tables[i] !== undefined, "a block repeats a table that was never given");
    }
    return at;
  }

  /** Gives how many literals were used. */
  #execute(block: DataView, start: number, end: number, count: number, literals: Literals): number {
    const output = this.#output;
    const blockEnd = output.length + BLOCK_BYTES;
    const [literalTable, offsetTable, matchTable] = this.#tables as [FseTable, FseTable, FseTable];
    let position = topBit(block, end);
    let literal = literalTable.entries[bitsAt(block, (position -= literalTable.accuracy), literalTable.accuracy)]!;
    let offset = offsetTable.entries[bitsAt(block, (position -= offsetTable.accuracy), offsetTable.accuracy)]!;
    let match = matchTable.entries[bitsAt(block, (position -= matchTable.accuracy), matchTable.accuracy)]!;
    let used = 0;
    for (let left = count; ;) {
      let bits = offset & 0xff;
      let offsetValue = 1 << bits;
      if (bits > 24) offsetValue += bitsAt(block, (position -= 16), 16) << (bits -= 16);
      offsetValue += bitsAt(block, (position -= bits), bits);
      bits = MATCH_BITS[match & 0xff]!;
      const matchLength = MATCH_BASES[match & 0xff]! + bitsAt(block, (position -= bits), bits);
      bits = LITERAL_BITS[literal & 0xff]!;
      const literalLength = LITERAL_BASES[literal & 0xff]! + bitsAt(block, (position -= bits), bits);

      const distance = this.#resolve(offsetValue, literalLength);
      const matchStart = output.length + literalLength;
      demand(used + literalLength <= literals.count && matchStart + matchLength <= blockEnd, "a sequence is too long");
      demand(distance > 0 && distance <= matchStart - this.#frameStart, "a match starts before its frame");
      output.append(literals.bytes, literals.view, used, literalLength);
      output.repeat(distance, matchLength);
      used += literalLength;
      if (--left === 0) break;

      bits = (literal >> 8) & 0xff;
      literal = literalTable.entries[(literal >> 16) + bitsAt(block, (position -= bits), bits)]!;
      bits = (match >> 8) & 0xff;
      match = matchTable.entries[(match >> 16) + bitsAt(block, (position -= bits), bits)]!;
      bits = (offset >> 8) & 0xff;
      offset = offsetTable.entries[(offset >> 16) + bitsAt(block, (position -= bits), bits)]!;
    }
    demand(position === start * 8, "sequences do not fill their stream");
    return used;
  }

  // The values 1 to 3 name a recent offset. After no literals they shift by one, and the last means the newest less 1.
  #resolve(offsetValue: number, literalLength: number): number {
    const recent = this.#recentOffsets;
    const rank = offsetValue > 3 ? 4 : literalLength === 0 ? offsetValue : offsetValue - 1;
    if (rank === 0) return recent[0]!;
    const distance = rank === 4 ? offsetValue - 3 : rank === 3 ? recent[0]! - 1 : recent[rank]!;
    if (rank > 1) recent[2] = recent[1]!;
    recent[1] = recent[0]!;
    return (recent[0] = distance);
  }
}
