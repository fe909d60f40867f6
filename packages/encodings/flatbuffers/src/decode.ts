// Decodes a FlatBuffers message into a row. Scalars and structs lie in place; all else lies where a uint32 there points.
import { LIMITS, PjError, type PrimitiveType } from "@pj/base";
import { badMessage, Flatbuffer, tooDeep, valueAt } from "@pj/format-kit";
import type { MessageRow, PathNode } from "@pj/format-kit/flatten";
import { type Composite, inlineBytes, isByteVector, type Type } from "./schema.js";

/** Tables may share what they point to, so a small message can describe an endless tree. */
const MOST_TABLES_PER_BYTE = 4;

function fieldType(type: Type): PrimitiveType | undefined {
  return type.kind === "scalar" ? type.type : type.kind === "string" ? "string" : undefined;
}

class MessageDecoder {
  readonly #bytes: Uint8Array;
  readonly #buffer: Flatbuffer;
  readonly #row: MessageRow;
  #depth = 0;
  #budget: number;

  constructor(bytes: Uint8Array, row: MessageRow) {
    this.#bytes = bytes;
    this.#buffer = new Flatbuffer(bytes);
    this.#row = row;
    this.#budget = MOST_TABLES_PER_BYTE * bytes.length;
  }

  /** Reads the value whose place is `at`. */
  read(type: Type, node: PathNode, at: number): void {
    const buffer = this.#buffer;
    if (type.kind === "scalar") this.#row.set(node, valueAt(buffer.view, at, type.type, true));
    else if (type.kind === "table") this.#readComposite(type, node, buffer.follow(at));
    else if (type.kind === "struct") this.#readComposite(type, node, at);
    else if (type.kind === "array") this.#readElements(type.element, node, at, type.length);
    else if (type.kind === "string") {
      const start = buffer.follow(at) + 4;
      this.#row.set(node, this.#row.texts.text(this.#bytes, start, start + buffer.lengthAt(start - 4, 1)));
    }
  }

  #readComposite({ kind, name: owner, members }: Composite, node: PathNode, start: number): void {
    if (++this.#depth > LIMITS.nesting) throw tooDeep();
    if (--this.#budget < 0) throw badMessage("its tables point to each other without end");
    for (const [index, { name, type, id, byteOffset, absent }] of members.entries()) {
      const at = kind === "struct" ? start + byteOffset : this.#buffer.member(start, id);
      if (at === 0 && absent === null) continue;
      const child = node.children[index] ?? node.member(index, name, fieldType(type));
      if (at === 0) this.#row.set(child, absent);
      // A union's tag is the member before it.
      else if (type.kind === "union") this.#readUnion(type, child, at, this.#buffer.byte(start, id - 1));
      else if (type.kind !== "vector") this.read(type, child, at);
      else if (type.element.kind === "union") this.#readUnions(type.element, child, start, id);
      else {
        const [first, length] = [
          this.#buffer.follow(at) + 4,
          this.#buffer.vector(start, id, inlineBytes(type.element)),
        ];
        if (isByteVector(type) && this.#row.isLong(child, length)) this.#row.keepBytes(child, first, length, owner);
        else this.#readElements(type.element, child, first, length);
      }
    }
    this.#depth--;
  }

  #readElements(element: Type, node: PathNode, first: number, length: number): void {
    const [kept, stride, type] = [this.#row.clamp(node, length), inlineBytes(element), fieldType(element)];
    for (let i = 0; i < kept; i++) this.read(element, node.children[i] ?? node.element(i, type), first + i * stride);
    if (kept < length && element.kind === "scalar") this.#row.keepElements(node, element.type, first, length * stride);
  }

  /** Its value goes under the name of its case. A case that is newer than the schema is passed over. */
  #readUnion({ cases }: Type & { kind: "union" }, node: PathNode, at: number, tag: number): void {
    const { name, type } = cases.get(tag) ?? {};
    if (!name || !type) return;
    this.read(type, node.member(tag, name, fieldType(type)), type.kind === "struct" ? this.#buffer.follow(at) : at);
  }

  #readUnions(union: Type & { kind: "union" }, node: PathNode, table: number, id: number): void {
    const buffer = this.#buffer;
    const [first, tags] = [buffer.table(table, id) + 4, buffer.table(table, id - 1) + 4];
    const kept = this.#row.clamp(node, Math.min(buffer.vector(table, id, 4), buffer.vector(table, id - 1, 1)));
    for (let i = 0; i < kept; i++) this.#readUnion(union, node.element(i), first + 4 * i, this.#bytes[tags + i]!);
  }
}

/** Fills a row from a message. Throws `bad-message` for one whose offsets or lengths lead outside it. */
export function decodeMessage(root: Composite, payload: Uint8Array, row: MessageRow): void {
  try {
    new MessageDecoder(payload, row).read(root, row.root, 0);
  } catch (thrown) {
    const isOutside = thrown instanceof RangeError || (thrown instanceof PjError && thrown.code === "corrupt");
    throw isOutside ? badMessage("it is not a FlatBuffer: an offset or a length leads outside it") : thrown;
  }
}
