/** The encoding of a column with few distinct values. */
import { MAX_CHUNK_ROWS } from "../kernels/kernels.js";
import { bitWidth, writeBits } from "./bits.js";
import type { Encoding, Profile } from "./encoding.js";
import { floatBytes, readFloat, writeFloat } from "./floats.js";
import { packedBytes, readBits } from "./read-bits.js";

// entryCount: u16, byteWidth: u8, codeWidth: u8, the entries, then a bit-packed code for each value.
const BYTE_WIDTH = 2;
const CODE_WIDTH = 3;
const ENTRIES = 4;

const SLOT_BITS = 11;
const MOST_ENTRIES = 512;

/** Values that have not repeated by this many entries are taken for noise. */
const MOST_WITHOUT_REPEAT = 32;

/** A hash table with linear probing. It holds an entry's number plus one, so that 0 is a free slot. */
const slots = new Uint16Array(1 << SLOT_BITS);
/** Where each entry first appears among the values. */
const firstIndexes = new Uint16Array(MOST_ENTRIES);
let entryOfValue: Uint16Array | undefined;

/** Numbers the distinct values, and gives their count; nothing if there are too many. */
function findEntries({ scratch, count }: Profile, mostEntries: number, codes: Uint16Array): number | undefined {
  const words = scratch.valueWords;
  let entryCount = 0;
  let hasRepeats = false;
  slots.fill(0);
  for (let i = 0; i < count; i++) {
    const low = words[2 * i]!;
    const high = words[2 * i + 1]!;
    let slot = Math.imul(high ^ (low >>> 7), 0x9e3779b1) >>> (32 - SLOT_BITS);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const first = firstIndexes[slots[slot]! - 1]!;
      if (words[2 * first] === low && words[2 * first + 1] === high) break;
    }
    if (slots[slot] !== 0) hasRepeats = true;
    else if (entryCount >= (hasRepeats ? mostEntries : Math.min(mostEntries, MOST_WITHOUT_REPEAT))) return undefined;
    else {
      firstIndexes[entryCount] = i;
      slots[slot] = ++entryCount;
    }
    codes[i] = slots[slot]! - 1;
  }
  return entryCount;
}

/** Each distinct value once. It suits quantised sensors, and states that flicker. */
export const dictionary: Encoding = {
  plan(profile, bytesToBeat) {
    const { scratch, count } = profile;
    // Among few distinct values, some neighbours are equal.
    if (profile.runCount === count && count > 2 * MOST_WITHOUT_REPEAT) return undefined;
    const byteWidth = floatBytes(profile);
    const bytesFor = (entries: number): number =>
      ENTRIES + entries * byteWidth + packedBytes(count, bitWidth(entries - 1));
    let mostEntries = MOST_ENTRIES;
    while (mostEntries >= 2 && bytesFor(mostEntries / 2 + 1) >= bytesToBeat) mostEntries /= 2;
    if (mostEntries < 2) return undefined;
    const codes = (entryOfValue ??= new Uint16Array(MAX_CHUNK_ROWS));
    const entryCount = findEntries(profile, mostEntries, codes);
    if (entryCount === undefined) return undefined;
    return {
      byteLength: bytesFor(entryCount),
      write(out) {
        const byteOffset = out.reserve(ENTRIES + entryCount * byteWidth);
        const codeWidth = bitWidth(entryCount - 1);
        out.view.setUint16(byteOffset, entryCount, true);
        out.view.setUint8(byteOffset + BYTE_WIDTH, byteWidth);
        out.view.setUint8(byteOffset + CODE_WIDTH, codeWidth);
        for (let entry = 0; entry < entryCount; entry++) {
          writeFloat(
            out.view,
            byteOffset + ENTRIES + entry * byteWidth,
            byteWidth,
            scratch.values[firstIndexes[entry]!]!,
          );
        }
        for (let i = 0; i < count; i++) scratch.codes[i] = codes[i]!;
        writeBits(out, scratch, scratch.codes, count, 0, codeWidth);
      },
    };
  },
  at(view, byteOffset, index) {
    const byteWidth = view.getUint8(byteOffset + BYTE_WIDTH);
    const firstCode = byteOffset + ENTRIES + view.getUint16(byteOffset, true) * byteWidth;
    const entry = readBits(view, firstCode, index, view.getUint8(byteOffset + CODE_WIDTH));
    return readFloat(view, byteOffset + ENTRIES + entry * byteWidth, byteWidth);
  },
  decode(view, byteOffset, start, end, out, outStart) {
    for (let i = start; i < end; i++) out[outStart++] = dictionary.at(view, byteOffset, i);
  },
};
