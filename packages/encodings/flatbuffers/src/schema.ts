// Reads a binary schema, which is itself a FlatBuffer. The numbers below are those of its members in `reflection.fbs`.
import type { Value } from "@pj/base";
import { BYTES_OF_TYPE, type FixedType, Flatbuffer, valueAt } from "@pj/format-kit";

/** A table, whose members are found through its vtable, or a struct, whose members lie at fixed offsets. */
export interface Composite {
  readonly kind: "table" | "struct";
  readonly name: string;
  /** Of a struct. */
  readonly byteLength: number;
  readonly members: Member[];
}

/** A type, as far as decoding needs it. An `array` lies within a struct, and a `vector` apart from its table. */
export type Type =
  | Composite
  | { readonly kind: "scalar"; readonly type: FixedType }
  | { readonly kind: "string" }
  | { readonly kind: "vector"; readonly element: Type }
  | { readonly kind: "array"; readonly element: Type; readonly length: number }
  | { readonly kind: "union"; readonly cases: ReadonlyMap<number, { readonly name: string; readonly type: Type }> };

/** A member of a table or a struct. */
export interface Member {
  readonly name: string;
  readonly type: Type;
  /** Its place in the vtable. */
  readonly id: number;
  /** Its place in a struct. */
  readonly byteOffset: number;
  /** The value of a scalar that a message leaves out, which is how it sends its default. */
  readonly absent: Value | null;
}

const SCHEMA = { objects: 0, enums: 1, root: 4 };
const OBJECT = { name: 0, fields: 1, isStruct: 2, byteSize: 4 };
const FIELD = { name: 0, type: 1, id: 2, offset: 3, integer: 4, real: 5, isDeprecated: 6, isOptional: 11 };
const TYPE = { base: 0, element: 1, index: 2, fixedLength: 3 };
const ENUM = { values: 1 };
const ENUM_VALUE = { name: 0, value: 1, unionType: 3 };

/** By base type, from 1 on. The first is a union's tag. */
const SCALARS = "uint8 bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float32 float64".split(
  " ",
) as FixedType[];
const BASE = { string: 13, vector: 14, object: 15, union: 16, array: 17 };

/** How many bytes an element of a vector or an array takes in place. */
export function inlineBytes(type: Type): number {
  if (type.kind === "scalar") return BYTES_OF_TYPE[type.type];
  return type.kind === "struct" ? type.byteLength : 4;
}

class SchemaReader {
  readonly #bytes: Uint8Array;
  readonly #buffer: Flatbuffer;
  readonly #objects: Composite[];
  readonly #enums: number[];
  readonly #unions = new Map<number, Type>();

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#buffer = new Flatbuffer(bytes);
    const { root } = this.#buffer;
    const places = this.#buffer.tables(root, SCHEMA.objects);
    this.#enums = this.#buffer.tables(root, SCHEMA.enums);
    this.#objects = places.map((at) => ({
      kind: this.#buffer.byte(at, OBJECT.isStruct) ? "struct" : "table",
      name: this.#text(at, OBJECT.name),
      byteLength: Number(this.#number(at, OBJECT.byteSize, "int32")),
      members: [],
    }));
    for (const [i, at] of places.entries()) {
      const fields = this.#buffer
        .tables(at, OBJECT.fields)
        .filter((field) => !this.#buffer.byte(field, FIELD.isDeprecated));
      // The schema sorts them by name.
      for (const member of fields.map((field) => this.#member(field)).sort((a, b) => a.id - b.id))
        this.#objects[i]!.members.push(member);
    }
  }

  /** The table of this name, or else the one that the schema calls its root. */
  find(typeName: string): Composite | undefined {
    const named = (name: string): Composite | undefined =>
      this.#objects.find((type) => type.name === name && type.kind === "table");
    return named(typeName) ?? named(this.#text(this.#buffer.table(this.#buffer.root, SCHEMA.root), OBJECT.name));
  }

  #member(field: number): Member {
    const type = this.#type(this.#buffer.table(field, FIELD.type), TYPE.base);
    const hasDefault = type.kind === "scalar" && !this.#buffer.byte(field, FIELD.isOptional);
    return {
      name: this.#text(field, FIELD.name),
      type,
      id: Number(this.#number(field, FIELD.id, "uint16")),
      byteOffset: Number(this.#number(field, FIELD.offset, "uint16")),
      absent: hasDefault ? this.#defaultOf(field, type.type) : null,
    };
  }

  #defaultOf(field: number, type: FixedType): Value {
    if (type === "float32" || type === "float64") return this.#number(field, FIELD.real, "float64");
    // Little-endian, the low bytes of the int64 are the value in any narrower type.
    const integer = this.#number(field, FIELD.integer, type);
    return type === "bool" ? Boolean(integer) : type.endsWith("64") ? BigInt(integer) : integer;
  }

  /** `part` picks the type itself, or its element. `index` names the object or the enum of either. */
  #type(at: number, part: number): Type {
    const base = this.#buffer.byte(at, part);
    const index = Number(this.#number(at, TYPE.index, "int32"));
    const scalar = SCALARS[base - 1];
    if (scalar) return { kind: "scalar", type: scalar };
    if (base === BASE.string) return { kind: "string" };
    if (base === BASE.object && this.#objects[index]) return this.#objects[index];
    if (base === BASE.union) return this.#union(index);
    if (part === TYPE.base && base === BASE.vector) return { kind: "vector", element: this.#type(at, TYPE.element) };
    if (part === TYPE.base && base === BASE.array) {
      const length = Number(this.#number(at, TYPE.fixedLength, "uint16"));
      return { kind: "array", element: this.#type(at, TYPE.element), length };
    }
    throw new Error(`it has a member of the unknown base type ${base}`);
  }

  #union(index: number): Type {
    const known = this.#unions.get(index);
    if (known) return known;
    const cases = new Map<number, { name: string; type: Type }>();
    const union: Type = { kind: "union", cases };
    this.#unions.set(index, union);
    for (const at of this.#buffer.tables(this.#enums[index] ?? 0, ENUM.values)) {
      const tag = Number(this.#number(at, ENUM_VALUE.value, "int64"));
      if (tag === 0) continue;
      const type = this.#type(this.#buffer.table(at, ENUM_VALUE.unionType), TYPE.base);
      cases.set(tag, { name: this.#text(at, ENUM_VALUE.name), type });
    }
    return union;
  }

  #number(table: number, member: number, type: FixedType): number | bigint | boolean {
    const at = this.#buffer.member(table, member);
    return at && valueAt(this.#buffer.view, at, type, true);
  }

  #text(table: number, member: number): string {
    const start = this.#buffer.table(table, member) + 4;
    return new TextDecoder().decode(this.#bytes.subarray(start, start + this.#buffer.vector(table, member, 1)));
  }
}

/** The table that a channel's messages are. Throws if the schema is damaged, or lacks it. */
export function readSchema(bytes: Uint8Array, typeName: string): Composite {
  if (new TextDecoder().decode(bytes.subarray(4, 8)) !== "BFBS") throw new RangeError();
  const root = new SchemaReader(bytes).find(typeName);
  if (!root) throw new Error(`it does not define the table "${typeName}"`);
  return root;
}

/** Whether a type is a vector of bytes, which is kept as an object if it is long. */
export function isByteVector(type: Type): boolean {
  return type.kind === "vector" && type.element.kind === "scalar" && type.element.type === "uint8";
}

/** How many byte vectors a value can hold: 0, 1, or more. */
export function countByteVectors(type: Type, counts: Map<Type, number> = new Map()): number {
  if (isByteVector(type)) return 1;
  if (type.kind === "vector") return 2 * countByteVectors(type.element, counts);
  if (type.kind !== "table" && type.kind !== "union") return 0;
  if (!counts.has(type)) {
    // A type that is met again inside itself repeats whatever it holds.
    counts.set(type, 1);
    const parts = type.kind === "union" ? [...type.cases.values()] : type.members;
    counts.set(
      type,
      Math.min(
        2,
        parts.reduce((sum, part) => sum + countByteVectors(part.type, counts), 0),
      ),
    );
  }
  return counts.get(type)!;
}
