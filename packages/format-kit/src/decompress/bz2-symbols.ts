// The entropy coding of a bzip2 block.
import { assertValid } from "../errors.js";
import { checkWithin } from "./output.js";

const MOST_CODE_BITS = 20;
const SYMBOLS_PER_SELECTOR = 50;

/** Reads bits, the highest of each byte first. */
export class BitReader {
  readonly #input: Uint8Array;
  #at = 0;
  #held = 0;
  #heldCount = 0;

  constructor(input: Uint8Array) {
    this.#input = input;
  }

  /** Skips to the next whole byte, and tells whether there is one. */
  alignToByte(): boolean {
    this.#heldCount &= ~7;
    return this.#heldCount > 0 || this.#at < this.#input.length;
  }

  /** The next `count` bits, at most 24, without taking them. */
  peek(count: number): number {
    for (; this.#heldCount < count; this.#heldCount += 8) {
      checkWithin(this.#input, this.#at + 1);
      this.#held = (this.#held << 8) | this.#input[this.#at++]!;
    }
    return (this.#held >>> (this.#heldCount - count)) & ((1 << count) - 1);
  }

  read(count: number): number {
    const bits = this.peek(count);
    this.#heldCount -= count;
    return bits;
  }
}

/** A canonical Huffman code. */
class Code {
  /** By length: the codes of at most that length are those below this, when padded to the longest. */
  readonly #ends = new Int32Array(MOST_CODE_BITS + 1);
  /** By length: what turns a code into its place in `#symbols`. */
  readonly #shifts = new Int32Array(MOST_CODE_BITS + 1);
  readonly #symbols: number[] = [];

  constructor(bits: BitReader, symbolCount: number) {
    const lengths: number[] = [];
    for (let length = bits.read(5); lengths.length < symbolCount;) {
      assertValid(length >= 1 && length <= MOST_CODE_BITS, "a Huffman code is too long");
      if (bits.read(1)) length += bits.read(1) ? -1 : 1;
      else lengths.push(length);
    }
    for (let length = 1, code = 0; length <= MOST_CODE_BITS; length++, code *= 2) {
      this.#shifts[length] = this.#symbols.length - code;
      for (let symbol = lengths.indexOf(length); symbol >= 0; symbol = lengths.indexOf(length, symbol + 1), code++) {
        this.#symbols.push(symbol);
      }
      this.#ends[length] = code << (MOST_CODE_BITS - length);
    }
  }

  decode(bits: BitReader): number {
    const ahead = bits.peek(MOST_CODE_BITS);
    let length = 1;
    while (length <= MOST_CODE_BITS && ahead >= this.#ends[length]!) length++;
    assertValid(length <= MOST_CODE_BITS, "a Huffman code stands for nothing");
    return this.#symbols[bits.read(length) + this.#shifts[length]!]!;
  }
}

/** Undoes a block's Huffman, zero-run and move-to-front coding. Fills `column` with bytes, and gives how many. */
export function readLastColumn(bits: BitReader, column: Int32Array): number {
  const recent = readAlphabet(bits);
  const codeCount = bits.read(3);
  assertValid(recent.length > 0 && codeCount >= 2 && codeCount <= 6, "a block has a wrong header");
  const order = Uint8Array.of(0, 1, 2, 3, 4, 5);
  const selectors = Array.from({ length: bits.read(15) }, () => {
    let rank = 0;
    while (bits.read(1)) assertValid(++rank < codeCount, "a block selects an unknown code");
    return moveToFront(order, rank);
  });
  const codes = Array.from({ length: codeCount }, () => new Code(bits, recent.length + 2));

  let count = 0;
  let runWeight = 1;
  for (const selector of selectors) {
    const code = codes[selector]!;
    for (let i = 0; i < SYMBOLS_PER_SELECTOR; i++) {
      const symbol = code.decode(bits);
      if (symbol > recent.length) return count;
      // The symbols 0 and 1 are the digits, in bijective base 2, of the length of a run of the newest byte.
      const end = count + (symbol < 2 ? runWeight << symbol : 1);
      assertValid(end <= column.length, "a block is larger than it says");
      const byte = symbol < 2 ? recent[0]! : moveToFront(recent, symbol - 1);
      runWeight = symbol < 2 ? runWeight * 2 : 1;
      while (count < end) column[count++] = byte;
    }
  }
  assertValid(false, "a block has no end");
}

function readAlphabet(bits: BitReader): Uint8Array {
  const used: number[] = [];
  for (let row = 0, rows = bits.read(16); row < 16; row++) {
    const cells = rows & (0x8000 >> row) ? bits.read(16) : 0;
    for (let cell = 0; cell < 16; cell++) if (cells & (0x8000 >> cell)) used.push(row * 16 + cell);
  }
  return Uint8Array.from(used);
}

function moveToFront(list: Uint8Array, rank: number): number {
  const value = list[rank]!;
  if (rank > 24) list.copyWithin(1, 0, rank);
  else for (let i = rank; i > 0; i--) list[i] = list[i - 1]!;
  return (list[0] = value);
}
