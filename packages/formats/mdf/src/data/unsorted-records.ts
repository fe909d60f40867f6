// Walks the data of a logger that wrote the records of several groups as they came, each after its group's id.
import { LIMITS, type ReportView, viewOf } from "@pj/base";
import type { ChannelGroup, DataGroup } from "../blocks/groups.js";
import type { DataStream } from "./data-stream.js";

const PIECE_BYTES = 1 << 20;
/** After damage, so many records in a row must fit. The first few may do so by chance, and are left out. */
const [PROVING_RECORDS, DOUBTFUL_RECORDS] = [12, 2];
/** The search for them stops this far from the end of a piece, and goes on in the next. */
const PROVING_BYTES = PIECE_BYTES / 2;

/** Records that follow each other with no damage between them. */
export interface RecordRun {
  readonly bytes: Uint8Array;
  /** Where each group's records start in `bytes`, after their ids. */
  readonly starts: ReadonlyMap<ChannelGroup, number[]>;
  readonly followsDamage: boolean;
  /** How far the walk has come in the stream. */
  readonly offset: number;
}

/** The records in one piece of the stream. */
class Piece {
  readonly bytes: Uint8Array;
  readonly #view: DataView;
  readonly #idBytes: number;
  readonly #groups: ReadonlyMap<number, ChannelGroup>;

  constructor(bytes: Uint8Array, idBytes: number, groups: ReadonlyMap<number, ChannelGroup>) {
    this.bytes = bytes;
    this.#view = viewOf(bytes);
    this.#idBytes = idBytes;
    this.#groups = groups;
  }

  groupAt(at: number): ChannelGroup | undefined {
    if (at + this.#idBytes > this.bytes.length) return undefined;
    let id = 0;
    for (let i = this.#idBytes - 1; i >= 0; i--) id = 256 * id + this.bytes[at + i]!;
    return this.#groups.get(id);
  }

  /** Where a record ends. If the piece ends inside its length, that is somewhere past the piece. */
  endOf(at: number, { isVariable, dataBytes, invalidationBytes }: ChannelGroup): number {
    const start = at + this.#idBytes;
    if (!isVariable) return start + dataBytes + invalidationBytes;
    return start + 4 + (start + 4 > this.bytes.length ? 0 : this.#view.getUint32(start, true));
  }

  /** Notes records from `start` on, for as long as each is followed by another's id, and gives where that stops. */
  scan(start: number, starts: Map<ChannelGroup, number[]>, isLast: boolean): number {
    let at = start;
    for (let group = this.groupAt(at); group;) {
      const end = this.endOf(at, group);
      const next = this.groupAt(end);
      if (!next && !this.#isEndOfData(end, isLast)) break;
      if (!starts.get(group)?.push(at + this.#idBytes)) starts.set(group, [at + this.#idBytes]);
      [at, group] = [end, next];
    }
    return at;
  }

  /** The first place from `start` to `end` at which records resume. */
  findRecords(start: number, end: number): number | undefined {
    for (let first = start; first < end; first++) {
      let [at, count, sure] = [first, 0, first];
      for (let group; count < PROVING_RECORDS && (group = this.groupAt(at));) {
        at = this.endOf(at, group);
        if (++count === DOUBTFUL_RECORDS) sure = at;
      }
      if (
        at <= this.bytes.length &&
        (count === PROVING_RECORDS || (at === this.bytes.length && count > DOUBTFUL_RECORDS))
      )
        return sure;
    }
    return undefined;
  }

  isBlankFrom(at: number): boolean {
    return this.bytes.subarray(at).every((byte) => byte === 0);
  }

  /** Loggers that allocate a file ahead leave zeros after its last record. */
  #isEndOfData(at: number, isLast: boolean): boolean {
    const left = this.bytes.length - at;
    return left < this.#idBytes ? left >= 0 && isLast : this.isBlankFrom(at);
  }
}

/** Gives the records of an unsorted data group, and finds its way back to them after damage. */
export async function* walkUnsorted(
  data: DataStream,
  { recordIdBytes, groups }: DataGroup,
  report: Pick<ReportView, "warn">,
): AsyncGenerator<RecordRun> {
  const byId = new Map(groups.map((group) => [group.recordId, group]));
  let damage: { offset: number; kind: "cut" | "blank" | "noise" } | undefined;
  let followsDamage = false;
  const warnSkipped = (end: number): void =>
    report.warn(
      "corrupt",
      `a group's records are damaged at byte ${damage!.offset} of its data; ${end - damage!.offset} bytes were skipped`,
    );

  for (let offset = 0, wanted = PIECE_BYTES; offset < data.size;) {
    const piece = new Piece(await data.read(offset, wanted), recordIdBytes, byId);
    const { bytes } = piece;
    const isLast = bytes.length < wanted || offset + wanted === data.size;
    let at = 0;
    wanted = PIECE_BYTES;
    while (at < bytes.length) {
      if (damage) {
        const searchEnd = isLast ? bytes.length : bytes.length - PROVING_BYTES;
        if (damage.kind === "blank" && !piece.isBlankFrom(at)) damage.kind = "noise";
        const found = damage.kind === "blank" ? undefined : piece.findRecords(at, searchEnd);
        at = found ?? Math.max(at, searchEnd);
        if (found === undefined) break;
        warnSkipped(offset + at);
        [damage, followsDamage] = [undefined, true];
      }
      const starts = new Map<ChannelGroup, number[]>();
      at = piece.scan(at, starts, isLast);
      if (starts.size > 0) yield { bytes, starts, followsDamage, offset: offset + at };
      followsDamage &&= starts.size === 0;
      if (at === bytes.length) break;
      const group = piece.groupAt(at);
      const end = group ? piece.endOf(at, group) : at;
      if (
        !isLast &&
        end + recordIdBytes > bytes.length &&
        offset + end <= data.size &&
        end - at <= LIMITS.fileMessageBytes
      ) {
        wanted += end - at;
        break;
      }
      const isCut = offset + Math.max(end, at + recordIdBytes) > data.size;
      damage = { offset: offset + at, kind: piece.isBlankFrom(at) ? "blank" : isCut ? "cut" : "noise" };
      at++;
    }
    if (isLast && offset + bytes.length < data.size) damage = { offset: damage?.offset ?? offset + at, kind: "noise" };
    offset = isLast ? data.resumeAfter(offset + bytes.length) : offset + at;
  }
  if (damage?.kind === "cut") report.warn("truncated", "the file ends inside a record; all before it was read");
  else if (damage?.kind === "noise") warnSkipped(data.size);
}
