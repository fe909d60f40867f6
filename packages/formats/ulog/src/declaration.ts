import type { PrimitiveType } from "@pj/base";

/** One of ULog's own types. */
export interface Scalar {
  readonly type: PrimitiveType;
  readonly bytes: number;
  read(view: DataView, at: number): number | bigint | boolean;
}

/** A declaration such as `float[3] xyz`, as in a format or in the key of an info record. */
export interface Declaration {
  readonly name: string;
  readonly typeName: string;
  /** Absent where the type is another format. */
  readonly scalar: Scalar | undefined;
  /** Absent where it is no array. */
  readonly length: number | undefined;
}

const SCALARS = new Map<string, Scalar>([
  ["int8_t", { type: "int8", bytes: 1, read: (view, at) => view.getInt8(at) }],
  ["uint8_t", { type: "uint8", bytes: 1, read: (view, at) => view.getUint8(at) }],
  ["int16_t", { type: "int16", bytes: 2, read: (view, at) => view.getInt16(at, true) }],
  ["uint16_t", { type: "uint16", bytes: 2, read: (view, at) => view.getUint16(at, true) }],
  ["int32_t", { type: "int32", bytes: 4, read: (view, at) => view.getInt32(at, true) }],
  ["uint32_t", { type: "uint32", bytes: 4, read: (view, at) => view.getUint32(at, true) }],
  ["int64_t", { type: "int64", bytes: 8, read: (view, at) => view.getBigInt64(at, true) }],
  ["uint64_t", { type: "uint64", bytes: 8, read: (view, at) => view.getBigUint64(at, true) }],
  ["float", { type: "float32", bytes: 4, read: (view, at) => view.getFloat32(at, true) }],
  ["double", { type: "float64", bytes: 8, read: (view, at) => view.getFloat64(at, true) }],
  ["bool", { type: "bool", bytes: 1, read: (view, at) => view.getUint8(at) !== 0 }],
  ["char", { type: "int8", bytes: 1, read: (view, at) => view.getInt8(at) }],
]);

/** Gives `undefined` for text that is no declaration. */
export function parseDeclaration(text: string): Declaration | undefined {
  const [, typeName, length, name] = /^([^\s[]+)(?:\[(\d{1,15})\])? +(\S.*)$/.exec(text) ?? [];
  if (typeName === undefined || name === undefined) return undefined;
  return { name, typeName, scalar: SCALARS.get(typeName), length: length === undefined ? undefined : Number(length) };
}

/** Whether it declares an array of `char`, which is one string. */
export function isString({ typeName, length }: Declaration): boolean {
  return typeName === "char" && length !== undefined;
}
