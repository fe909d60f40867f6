/** Turns sorted rows into a chunk. Times are stored as ticks since the first row. */
import type { ChunkId } from "@pj/base";
import { ByteWriter } from "../encoding/byte-writer.js";
import type { Plan } from "../encoding/encoding.js";
import { chooseEncoding, ENCODINGS } from "../encoding/encodings.js";
import { packed, planPacked } from "../encoding/packed.js";
import { profileValues } from "../encoding/profile.js";
import { type Scratch, sharedScratch } from "../kernels/scratch.js";
import type { ColumnBuffer } from "../rows/column-buffer.js";
import type { RowBuffer } from "../rows/row-buffer.js";
import { Chunk, type TimeFormat } from "./chunk.js";
import { Entry } from "./layout.js";
import { timesToOffsets } from "./offsets.js";
import { sealColumn } from "./seal-column.js";
import { SealedColumn } from "./sealed-column.js";
import { guessPiecesBytes, writePieces } from "./tick-pieces.js";

/** Clocks that count in these units leave the lower digits of every stamp at zero. */
const TICKS_NS = [1_000_000, 1_000];

/** Times that pack into this much or less count as steady. */
const STEADY_BYTES_PER_ROW = 2;

/** A look-up in pieces takes more steps, so they must come to less than this share of one whole. */
const LARGEST_PIECES_SHARE = 0.85;

let sharedWriter: ByteWriter | undefined;

function startWriting(): ByteWriter {
  sharedWriter ??= new ByteWriter();
  sharedWriter.length = 0;
  return sharedWriter;
}

/** Divides the offsets by the largest tick that divides them all, and gives that tick. */
function toTicks(offsets: Float64Array, count: number): number {
  for (const tickNs of TICKS_NS) {
    let whole = 0;
    while (whole < count && Math.floor(offsets[whole]! / tickNs) * tickNs === offsets[whole]) whole++;
    if (whole < count) continue;
    for (let i = 0; i < count; i++) offsets[i]! /= tickNs;
    return tickNs;
  }
  return 1;
}

/** A steady clock leaves little to gain over a line, so its ticks are not profiled for the other encodings. */
function chooseTickEncoding(scratch: Scratch, count: number): { tag: number; plan: Plan } {
  const plan = planPacked(scratch, scratch.values, count, { min: 0, max: scratch.values[count - 1]! });
  const isSteady = plan && plan.byteLength <= STEADY_BYTES_PER_ROW * count;
  return isSteady ? { tag: ENCODINGS.indexOf(packed), plan } : chooseEncoding(profileValues(scratch, count, false));
}

function sealTimes(out: ByteWriter, scratch: Scratch, rows: RowBuffer, rowStart: number, rowCount: number): TimeFormat {
  const { timeWords, times } = rows;
  const firstHigh = timeWords[2 * rowStart + 1]!;
  const firstLow = timeWords[2 * rowStart]!;
  if (!timesToOffsets(timeWords, rowStart, rowCount, scratch)) {
    out.append(new Uint8Array(times.buffer, times.byteOffset + rowStart * 8, rowCount * 8));
    return { firstHigh, firstLow, tickNs: 1, encoding: undefined, isInPieces: false };
  }
  const tickNs = toTicks(scratch.values, rowCount);
  const piecesBytes = guessPiecesBytes(scratch, rowCount);
  let chosen = chooseTickEncoding(scratch, rowCount);
  if (piecesBytes < LARGEST_PIECES_SHARE * chosen.plan.byteLength) {
    if (writePieces(out, scratch, rowCount)) return { firstHigh, firstLow, tickNs, encoding: packed, isInPieces: true };
    // The attempt has overwritten the scratch memory that the first plan was waiting in.
    chosen = chooseTickEncoding(scratch, rowCount);
  }
  chosen.plan.write(out);
  return { firstHigh, firstLow, tickNs, encoding: ENCODINGS[chosen.tag], isInPieces: false };
}

/** Encodes sorted rows as a chunk. */
export function sealChunk(
  id: ChunkId,
  rows: RowBuffer,
  rowStart: number,
  rowEnd: number,
  scratch: Scratch = sharedScratch(),
): Chunk {
  const columns = rows.columns.filter((column) => column.rank(rowStart) < column.rank(rowEnd));
  columns.sort((a, b) => a.id - b.id);
  const out = startWriting();
  out.zeros(columns.length * Entry.byteLength);
  const timeFormat = sealTimes(out, scratch, rows, rowStart, rowEnd - rowStart);
  for (const [slot, column] of columns.entries()) {
    sealColumn(out, scratch, slot * Entry.byteLength, column, rowStart, rowEnd);
  }
  return new Chunk(id, out.finish(), rowEnd - rowStart, columns.length, timeFormat);
}

/** Encodes the first rows of one column on its own. It must have a value in them. */
export function sealLoneColumn(column: ColumnBuffer, rowCount: number): SealedColumn {
  const out = startWriting();
  sealColumn(out, sharedScratch(), out.zeros(Entry.byteLength), column, 0, rowCount);
  return new SealedColumn(out.finish(), 0, rowCount);
}
