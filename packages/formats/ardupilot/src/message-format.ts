// The layout of one kind of message, as a FMT message gives it.
import { fail, ok, type PrimitiveType, type Result, type Value, viewOf } from "@pj/base";
import { BYTES_OF_TYPE, type FixedType, valueAt } from "@pj/format-kit";
import { type ColumnPlace, textBeforeNul } from "@pj/format-kit/columns";

/** Every message starts with A3 95 and its type. */
export const HEADER_BYTES = 3;
export const FMT_TYPE = 0x80;
export const FMT_BYTES = 89;

/** How a value is stored. */
interface Storage {
  readonly type: PrimitiveType;
  readonly bytes: number;
  /** The value is the stored integer divided by this. */
  readonly divisor?: number;
  readonly isHalfFloat?: boolean;
  /** For an array, whose elements then have `type` and `bytes`. */
  readonly length?: number;
}

/** One value of a message. Its offset counts from the start of the header. */
export interface Member extends Storage, ColumnPlace {
  readonly name: string;
}

/** What a log says of one kind of message. */
export interface MessageFormat {
  readonly name: string;
  /** With the header. */
  readonly bytes: number;
  readonly members: readonly Member[];
  /** From FMTU, which may come later: a character for each member. The unit `#` marks the instance. */
  unitIds: string;
  multiplierIds: string;
}

const plain = (type: FixedType): Storage => ({ type, bytes: BYTES_OF_TYPE[type] });

const STORAGE: Partial<Record<string, Storage>> = {
  a: { ...plain("int16"), length: 32 },
  b: plain("int8"),
  B: plain("uint8"),
  M: plain("uint8"),
  h: plain("int16"),
  H: plain("uint16"),
  i: plain("int32"),
  I: plain("uint32"),
  q: plain("int64"),
  Q: plain("uint64"),
  g: { ...plain("uint16"), isHalfFloat: true },
  f: plain("float32"),
  d: plain("float64"),
  c: { ...plain("int16"), divisor: 100 },
  C: { ...plain("uint16"), divisor: 100 },
  e: { ...plain("int32"), divisor: 100 },
  E: { ...plain("uint32"), divisor: 100 },
  L: { ...plain("int32"), divisor: 1e7 },
  n: { type: "string", bytes: 4 },
  N: { type: "string", bytes: 16 },
  Z: { type: "string", bytes: 64 },
};

/** Reads a FMT message: after the header a type, a length, a name (4), a character for each value (16), and labels (64). */
export function parseFormat(message: Uint8Array): Result<MessageFormat> {
  const bytes = message[4]!;
  const name = textBeforeNul(message.subarray(5, 9));
  const labels = textBeforeNul(message.subarray(25, FMT_BYTES)).split(",");
  if (!/^[!-~]+$/.test(name)) return fail("corrupt", "the name of a message is damaged");
  const members: Member[] = [];
  let byteOffset = HEADER_BYTES;
  for (const character of textBeforeNul(message.subarray(9, 25))) {
    const storage = STORAGE[character];
    if (!storage) return fail("unsupported", `"${name}" has a value of the unknown type "${character}"`);
    members.push({ ...storage, name: labels[members.length]?.trim() ?? "", byteOffset });
    byteOffset += storage.bytes * (storage.length ?? 1);
  }
  if (byteOffset > bytes)
    return fail("corrupt", `the values of "${name}" take ${byteOffset} bytes, but it has ${bytes}`);
  return ok({ name, bytes, members, unitIds: "", multiplierIds: "" });
}

/** One member of a message, as it is stored. */
export function valueOf(message: Uint8Array, { type, byteOffset, bytes }: Member): Value {
  if (type === "string") return textBeforeNul(message.subarray(byteOffset, byteOffset + bytes));
  return valueAt(viewOf(message), byteOffset, type);
}

/** All members of a message by name. This is slow, and for the few messages that the reader itself acts on. */
export function valuesOf(message: Uint8Array, { members }: MessageFormat): Partial<Record<string, Value>> {
  return Object.fromEntries(members.map((member) => [member.name, valueOf(message, member)]));
}
