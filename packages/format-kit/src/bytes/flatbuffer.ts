// Reads FlatBuffers with bounds checks, which the `flatbuffers` package lacks. A table starts with the distance back to
// its vtable, which holds its own size, the table's, and then each member's offset (uint16), or 0.
import { LIMITS, viewOf } from "@pj/base";
import { assertValid, tooDeep } from "../errors.js";

/**
 * Walks a FlatBuffer and checks every offset and length on the way. A table is known by its position, a member by its
 * number in the format's schema. Reading outside the bytes throws a `RangeError`.
 */
export class Flatbuffer {
  readonly view: DataView;
  /** Tables can point to each other, so a small buffer can describe an endless tree. */
  #budget: number;

  constructor(bytes: Uint8Array) {
    this.view = viewOf(bytes);
    this.#budget = 16 * bytes.length;
  }

  /** The position of the outermost table. */
  get root(): number {
    return this.follow(0);
  }

  /** The position of a member's value, or 0 if it is absent. */
  member(table: number, member: number): number {
    if (table === 0) return 0;
    const vtable = table - this.view.getInt32(table, true);
    const slot = 4 + 2 * member;
    const offset = slot < this.view.getUint16(vtable, true) ? this.view.getUint16(vtable + slot, true) : 0;
    return offset && table + offset;
  }

  /** A member of one byte, or 0 if it is absent. */
  byte(table: number, member: number): number {
    const at = this.member(table, member);
    return at && this.view.getUint8(at);
  }

  /** The position of what a member refers to, or 0 if it is absent. */
  table(table: number, member: number): number {
    const at = this.member(table, member);
    return at && this.follow(at);
  }

  /** Checks a vector, or a string, and gives its length. */
  vector(table: number, member: number, elementBytes: number): number {
    const at = this.table(table, member);
    return at && this.lengthAt(at, elementBytes);
  }

  /** As `vector`, for one whose position is known. Its elements follow its length, which takes four bytes. */
  lengthAt(at: number, elementBytes: number): number {
    const length = this.view.getUint32(at, true);
    this.#budget -= length * elementBytes;
    assertValid(
      at + 4 + length * elementBytes <= this.view.byteLength && this.#budget >= 0,
      "its metadata has a bad length",
    );
    return length;
  }

  /** The positions of the tables in a vector. Throws `limit` if there are any at a `depth` of `LIMITS.nesting`. */
  tables(table: number, member: number, depth = 0): number[] {
    const length = this.vector(table, member, 4);
    if (length > 0 && depth >= LIMITS.nesting) throw tooDeep();
    const start = this.table(table, member) + 4;
    return Array.from({ length }, (_, i) => this.follow(start + 4 * i));
  }

  /** The position that the offset at a position points to. */
  follow(at: number): number {
    const step = this.view.getInt32(at, true);
    assertValid(step > 0 && at + step < this.view.byteLength, "its metadata has a bad offset");
    return at + step;
  }
}
