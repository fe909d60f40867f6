// ULog's types, and the text that declares a value of one.
import { BYTES_OF_TYPE, type FixedType } from "@pj/format-kit";

/** One of ULog's own types. */
export interface Scalar {
  readonly type: FixedType;
  readonly bytes: number;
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

/** The integers are named as in C, such as `uint16_t`. */
const SCALARS = new Map<string, Scalar>(
  (Object.entries(BYTES_OF_TYPE) as [FixedType, number][]).map(([type, bytes]) => [
    type === "float32" ? "float" : type === "float64" ? "double" : type === "bool" ? type : `${type}_t`,
    { type, bytes },
  ]),
).set("char", { type: "int8", bytes: 1 });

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
