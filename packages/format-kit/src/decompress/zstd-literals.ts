import { viewOf } from "../decoding/bytes.js";
import { demand } from "../decoding/faults.js";
import { bitsAt, BLOCK_BYTES, log2, MARGIN_BYTES, topBit } from "./zstd-bits.js";
import { readFse } from "./zstd-fse.js";

const KIND = { raw: 0, run: 1, huffman: 2 };
const MOST_CODE_BITS = 11;

/** Decodes the literals section of each block of a frame. */
export class Literals {
  readonly bytes: Uint8Array = new Uint8Array(BLOCK_BYTES + MARGIN_BYTES);
  readonly view: DataView = viewOf(this.bytes);
  count = 0;
  /** By the next `#codeBits` bits of a stream: `symbol << 8 | length of its code`. */
  readonly #codes = new Uint16Array(1 << MOST_CODE_BITS);
  #codeBits = 0;

  /** Forgets the Huffman table, which one frame may not take over from another. */
  reset(): void {
    this.#codeBits = 0;
  }

  /** Reads the section that starts at byte `start`, and gives the byte after it. */
  read(block: DataView, start: number): number {
    const kind = bitsAt(block, start * 8, 2);
    const format = bitsAt(block, start * 8 + 2, 2);
    if (kind === KIND.raw || kind === KIND.run) {
      const headerBytes = format & 1 ? 2 + (format >> 1) : 1;
      this.count = format & 1 ? bitsAt(block, start * 8 + 4, headerBytes * 8 - 4) : block.getUint8(start) >> 3;
      const at = start + headerBytes;
      demand(this.count <= BLOCK_BYTES, "a block has too many literals");
      if (kind === KIND.run) this.bytes.fill(block.getUint8(at), 0, this.count);
      else this.bytes.set(new Uint8Array(block.buffer, at, this.count));
      return at + (kind === KIND.run ? 1 : this.count);
    }

    const sizeBits = Math.max(10, 6 + format * 4);
    this.count = bitsAt(block, start * 8 + 4, sizeBits);
    let at = start + (4 + 2 * sizeBits) / 8;
    const end = at + bitsAt(block, start * 8 + 4 + sizeBits, sizeBits);
    if (kind === KIND.huffman) at = this.#readTable(block, at);
    demand(this.count <= BLOCK_BYTES && this.#codeBits > 0, "a block's literals have a wrong header");
    if (format === 0) this.#decodeStream(block, at, end, 0, this.count);
    else {
      const share = (this.count + 3) >> 2;
      for (let stream = 0, from = at + 6; stream < 4; stream++) {
        const to = stream < 3 ? from + block.getUint16(at + stream * 2, true) : end;
        this.#decodeStream(block, from, to, stream * share, Math.min((stream + 1) * share, this.count));
        from = to;
      }
    }
    return end;
  }

  #decodeStream(block: DataView, start: number, end: number, literalStart: number, literalEnd: number): void {
    const { bytes } = this;
    const codes = this.#codes;
    const codeBits = this.#codeBits;
    let position = topBit(block, end) - codeBits;
    for (let i = literalStart; i < literalEnd; i++) {
      const code = codes[bitsAt(block, position, codeBits)]!;
      bytes[i] = code >> 8;
      position -= code & 0xff;
    }
    demand(position + codeBits === start * 8, "literals do not fill their stream");
  }

  #readTable(block: DataView, start: number): number {
    const header = block.getUint8(start);
    const isPacked = header >= 128;
    const end = start + 1 + (isPacked ? (header - 126) >> 1 : header);
    const weights = isPacked
      ? Array.from({ length: header - 127 }, (_, i) => bitsAt(block, (start + 1) * 8 + (i ^ 1) * 4, 4))
      : readCodedWeights(block, start + 1, end);

    // The last symbol's weight is left out: it is whatever brings the total to a power of two.
    const total = weights.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
    const codeBits = log2(total) + 1;
    const rest = (1 << codeBits) - total;
    demand(total > 0 && codeBits <= MOST_CODE_BITS && (rest & (rest - 1)) === 0, "a Huffman table is not complete");
    weights.push(log2(rest) + 1);
    for (let weight = 1, at = 0; weight <= codeBits; weight++) {
      for (let symbol = weights.indexOf(weight); symbol >= 0; symbol = weights.indexOf(weight, symbol + 1)) {
        this.#codes.fill((symbol << 8) | (codeBits + 1 - weight), at, (at += 1 << (weight - 1)));
      }
    }
    this.#codeBits = codeBits;
    return end;
  }
}

// Two states take turns on one stream. When it runs out, the one whose turn is next gives the last weight.
function readCodedWeights(block: DataView, start: number, end: number): number[] {
  const { table, end: streamStart } = readFse(block, start, 6, MOST_CODE_BITS + 2);
  let position = topBit(block, end);
  const states = [0, 1].map(() => bitsAt(block, (position -= table.accuracy), table.accuracy));
  const weights: number[] = [];
  for (let turn = 0; ; turn ^= 1) {
    demand(weights.length < 255, "a Huffman table has too many symbols");
    const entry = table.entries[states[turn]!]!;
    weights.push(entry & 0xff);
    if (position < streamStart * 8) return weights;
    const bits = (entry >> 8) & 0xff;
    states[turn] = (entry >> 16) + bitsAt(block, (position -= bits), bits);
  }
}
