// Most messages of a channel have their values at the same offsets as the one before, and need no walk through the schema.
import { viewOf } from "@pj/base";
import { type FixedType, valueAt } from "@pj/format-kit";
import type { MessageRow } from "@pj/format-kit/flatten";
import type { CdrReader } from "./cdr-reader.js";
import { textAt } from "./decode.js";
import type { Plan } from "./plan.js";

/** A longer message is mostly a long array, which is not worth a copy. */
const MOST_BYTES = 16 << 10;

/** Values of one type that lie side by side, or one string of `count` bytes. */
class Run {
  readonly type: FixedType | "string";
  readonly byteOffset: number;
  readonly width: number;
  count: number;

  constructor(type: Run["type"], byteOffset: number, width: number, count: number) {
    this.type = type;
    this.byteOffset = byteOffset;
    this.width = width;
    this.count = count;
  }
}

/** Where the values of one message lay. Another has the same layout if its size, header and all lengths in it are equal. */
export class RepeatedLayout {
  readonly #row: MessageRow;
  readonly #isCdr: boolean;
  readonly #littleEndian: boolean;
  /** Each message is copied here, which costs less than making a `DataView` of it. */
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #runs: Run[] = [];
  /** The offset and the four bytes of the header and of each length, in pairs. */
  readonly #checks: number[] = [];

  private constructor({ bytes, isCdr, littleEndian }: CdrReader, row: MessageRow) {
    this.#row = row;
    this.#isCdr = isCdr;
    this.#littleEndian = littleEndian;
    this.#bytes = new Uint8Array(bytes);
    this.#view = viewOf(this.#bytes);
  }

  /**
   * The layout of the message that `row` has just taken, from a new cursor on it. There is none if more than lengths
   * decides where its values go, as keys, unions, optional members and long arrays do.
   */
  static of(plan: Plan, cursor: CdrReader, row: MessageRow): RepeatedLayout | undefined {
    if (cursor.isXcdr2 || cursor.form !== "final" || cursor.end > MOST_BYTES) return undefined;
    const layout = new RepeatedLayout(cursor, row);
    if (cursor.isCdr) layout.#check(0);
    return layout.#add(plan, cursor) && cursor.left < (cursor.isCdr ? 4 : 1) ? layout : undefined;
  }

  /** Fills the row, which must have taken no other message since, and tells whether the payload has this layout. */
  read(payload: Uint8Array, row: MessageRow): boolean {
    const [bytes, view, checks, littleEndian] = [this.#bytes, this.#view, this.#checks, this.#littleEndian];
    if (row !== this.#row || payload.length !== bytes.length) return false;
    bytes.set(payload);
    for (let i = 0; i < checks.length; i += 2) if (view.getInt32(checks[i]!) !== checks[i + 1]) return false;
    const values = row.repeatLast();
    let slot = 0;
    for (const { type, byteOffset, width, count } of this.#runs) {
      const end = (byteOffset + width * count) | 0;
      if (type === "string") values[slot++] = textAt(bytes, byteOffset, count, this.#isCdr, row);
      else if (type === "float64")
        for (let at = byteOffset; at < end; at = (at + 8) | 0) values[slot++] = view.getFloat64(at, littleEndian);
      else for (let at = byteOffset; at < end; at += width) values[slot++] = valueAt(view, at, type, littleEndian);
    }
    return true;
  }

  #add(plan: Plan, cursor: CdrReader): boolean {
    if (plan.width > 0) this.#addValue(plan.type as FixedType, cursor.skipAligned(plan.width, 1), plan.width);
    else if (plan.kind === "string") {
      const length = this.#readLength(cursor);
      this.#runs.push(new Run("string", cursor.skipAligned(1, length), 1, length));
    } else if (plan.element) {
      const length = plan.length < 0 ? this.#readLength(cursor) : plan.length;
      if (plan.element.leastBytes === 0 || this.#row.isLong(this.#row.root, length)) return false;
      for (let i = 0; i < length; i++) if (!this.#add(plan.element, cursor)) return false;
    } else {
      const isSimple = plan.isPlain && !plan.reader && (plan.extensibility ?? "final") === "final";
      return isSimple && plan.members.length > 0 && plan.members.every((member) => this.#add(member.plan, cursor));
    }
    return true;
  }

  #addValue(type: FixedType, byteOffset: number, width: number): void {
    const last = this.#runs.at(-1);
    if (last?.type === type && last.byteOffset + width * last.count === byteOffset) last.count++;
    else this.#runs.push(new Run(type, byteOffset, width, 1));
  }

  #readLength(cursor: CdrReader): number {
    const length = cursor.count();
    this.#check(cursor.offset - 4);
    return length;
  }

  #check(byteOffset: number): void {
    this.#checks.push(byteOffset, this.#view.getInt32(byteOffset));
  }
}
