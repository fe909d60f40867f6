// Works out once, from a descriptor, how each field of a message is to be read.
import { type DescExtension, type DescField, type DescMessage, ScalarType } from "@bufbuild/protobuf";
import { FeatureSet_FieldPresence } from "@bufbuild/protobuf/wkt";
import { LIMITS, type PrimitiveType, type Value } from "@pj/base";
import { tooDeep } from "@pj/format-kit";
import { FIXED32, FIXED64, LENGTH, START_GROUP, VARINT, type WireReader } from "./wire.js";

/** How to read a number or a bool, or what marks a string. */
export interface ScalarPlan {
  readonly type: PrimitiveType;
  readonly wireType: number;
  readonly zero: Value;
  readonly read: ((wire: WireReader) => Value) | undefined;
}

/** How to read one field. With neither `scalar` nor `message`, it holds bytes. */
export interface FieldPlan {
  readonly index: number;
  readonly name: string;
  readonly shape: "single" | "list" | "map";
  readonly wireType: number;
  readonly scalar: ScalarPlan | undefined;
  readonly message: MessagePlan | undefined;
  readonly mapKey: ScalarPlan | undefined;
  /** The indexes of the fields in its oneof, if it is in one. */
  readonly oneof: readonly number[] | undefined;
}

/** How to read one message type. */
export interface MessagePlan {
  readonly name: string;
  readonly fields: FieldPlan[];
  readonly byNumber: Map<number, FieldPlan>;
  /** The fields without presence, which are zero when they are not sent. */
  readonly zeroed: FieldPlan[];
}

function scalar(type: PrimitiveType, wireType: number, zero: Value, read?: ScalarPlan["read"]): ScalarPlan {
  return { type, wireType, zero, read };
}

const SCALARS: Record<ScalarType, ScalarPlan | undefined> = {
  [ScalarType.DOUBLE]: scalar("float64", FIXED64, 0, (wire) => wire.float64()),
  [ScalarType.FLOAT]: scalar("float32", FIXED32, 0, (wire) => wire.float32()),
  [ScalarType.INT32]: scalar("int32", VARINT, 0, (wire) => wire.varint32() | 0),
  [ScalarType.UINT32]: scalar("uint32", VARINT, 0, (wire) => wire.varint32()),
  [ScalarType.SINT32]: scalar("int32", VARINT, 0, (wire) => unzigzag32(wire.varint32())),
  [ScalarType.INT64]: scalar("int64", VARINT, 0n, (wire) => BigInt.asIntN(64, wire.varint64())),
  [ScalarType.UINT64]: scalar("uint64", VARINT, 0n, (wire) => wire.varint64()),
  [ScalarType.SINT64]: scalar("int64", VARINT, 0n, (wire) => wire.zigzag64()),
  [ScalarType.FIXED32]: scalar("uint32", FIXED32, 0, (wire) => wire.uint32()),
  [ScalarType.SFIXED32]: scalar("int32", FIXED32, 0, (wire) => wire.int32()),
  [ScalarType.FIXED64]: scalar("uint64", FIXED64, 0n, (wire) => wire.uint64()),
  [ScalarType.SFIXED64]: scalar("int64", FIXED64, 0n, (wire) => wire.int64()),
  [ScalarType.BOOL]: scalar("bool", VARINT, false, (wire) => wire.varint() !== 0),
  [ScalarType.STRING]: scalar("string", LENGTH, ""),
  [ScalarType.BYTES]: undefined,
};

function unzigzag32(value: number): number {
  return (value >>> 1) ^ -(value & 1);
}

/** Plans a type and all that it uses. The plan has a cycle where a type is recursive. */
export function planMessage({
  root,
  extensions,
}: {
  root: DescMessage;
  extensions: readonly DescExtension[];
}): MessagePlan {
  const plans = new Map<DescMessage, MessagePlan>();
  // Breadth first, so that a type's depth is the least at which it can occur, however the types refer to each other.
  const pending: { desc: DescMessage; plan: MessagePlan; depth: number }[] = [];
  const planOf = (desc: DescMessage, depth: number): MessagePlan => {
    let plan = plans.get(desc);
    if (plan) return plan;
    if (depth > LIMITS.nesting) throw tooDeep();
    plans.set(desc, (plan = { name: desc.typeName, fields: [], byNumber: new Map(), zeroed: [] }));
    pending.push({ desc, plan, depth });
    return plan;
  };
  const rootPlan = planOf(root, 1);
  for (const { desc, plan, depth } of pending) {
    const oneofs = new Map(desc.oneofs.map((oneof) => [oneof, [] as number[]]));
    for (const [index, field] of [
      ...desc.fields,
      ...extensions.filter(({ extendee }) => extendee === desc),
    ].entries()) {
      const oneof = field.oneof && oneofs.get(field.oneof);
      oneof?.push(index);
      const planned = planField(field, index, field.message && planOf(field.message, depth + 1), oneof);
      plan.fields.push(planned);
      plan.byNumber.set(field.number, planned);
      const isImplicit = field.presence === FeatureSet_FieldPresence.IMPLICIT;
      if (isImplicit && planned.shape === "single" && planned.scalar) plan.zeroed.push(planned);
    }
  }
  return rootPlan;
}

function planField(
  field: DescField | DescExtension,
  index: number,
  message?: MessagePlan,
  oneof?: number[],
): FieldPlan {
  const type = field.enum ? ScalarType.INT32 : field.scalar;
  if (!message && !(type !== undefined && type in SCALARS)) throw new Error(`"${field.name}" has no known type`);
  const value = type === undefined ? undefined : SCALARS[type];
  const mapKey = field.fieldKind === "map" ? SCALARS[field.mapKey] : undefined;
  if (field.fieldKind === "map" && !mapKey) throw new Error(`the keys of "${field.name}" have no known type`);
  const isGroup = "delimitedEncoding" in field && field.delimitedEncoding && message;
  return {
    index,
    name: field.name,
    shape: field.fieldKind === "list" || field.fieldKind === "map" ? field.fieldKind : "single",
    wireType: isGroup ? START_GROUP : (value?.wireType ?? LENGTH),
    scalar: value,
    message,
    mapKey,
    oneof,
  };
}

/** How many `bytes` values a message can hold: 0, 1, or 2 for more. */
export function countByteArrays(plan: MessagePlan, counts: Map<MessagePlan, number> = new Map(), depth = 0): number {
  const known = counts.get(plan);
  if (known !== undefined || depth > LIMITS.nesting) return known ?? 2;
  // A type that is met again inside itself repeats whatever it holds.
  counts.set(plan, 1);
  let count = 0;
  for (const { shape, scalar: value, message } of plan.fields) {
    const each = message ? countByteArrays(message, counts, depth + 1) : value ? 0 : 1;
    count = Math.min(2, count + (shape === "single" ? each : 2 * each));
  }
  counts.set(plan, count);
  return count;
}
