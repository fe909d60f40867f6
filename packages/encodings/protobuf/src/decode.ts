// Decodes a Protobuf message into a row, by its plan.
import type { Value } from "@pj/base";
import { badMessage, type FixedType } from "@pj/format-kit";
import type { MessageRow, PathNode } from "@pj/format-kit/flatten";
import type { FieldPlan, MessagePlan, ScalarPlan } from "./plan.js";
import { endOfGroup, LENGTH, START_GROUP, VARINT, type WireReader } from "./wire.js";

/**
 * Reads fields up to the wire's end or, in a group, up to `endTag`. A message that is sent in several parts merges, as
 * Protobuf asks, because every part lands in the same nodes.
 */
export function readMessage(
  plan: MessagePlan,
  node: PathNode,
  wire: WireReader,
  row: MessageRow,
  endTag: number,
): void {
  wire.enter();
  setZeros(plan, node, row);
  while (endTag !== 0 || wire.offset < wire.end) {
    const tag = wire.tag();
    if (tag === endTag) break;
    const field = plan.byNumber.get(tag >>> 3);
    if (field) readField(plan, field, tag, node, wire, row);
    else wire.skipField(tag);
  }
  wire.leave();
}

function setZeros(plan: MessagePlan, node: PathNode, row: MessageRow): void {
  if (!row.reach(node)) return;
  for (const { index, name, scalar } of plan.zeroed) row.set(node.member(index, name, scalar!.type), scalar!.zero);
}

function readField(
  owner: MessagePlan,
  field: FieldPlan,
  tag: number,
  parent: PathNode,
  wire: WireReader,
  row: MessageRow,
): void {
  const { index, shape, scalar } = field;
  const wireType = tag & 7;
  const isPacked = shape === "list" && wireType === LENGTH && scalar?.read !== undefined;
  if (!isPacked && wireType !== (shape === "map" ? LENGTH : field.wireType)) {
    row.warn("schema-mismatch", `"${parent.pathOf(field.name)}" was sent as another type than its schema says`);
    return wire.skipField(tag);
  }
  const node =
    parent.children[index] ?? parent.member(index, field.name, shape === "single" ? scalar?.type : undefined);
  if (shape === "single") {
    if (field.oneof) for (const other of field.oneof) if (other !== index) row.unset(parent.children[other]);
    readValue(owner, field, tag, node, wire, row);
  } else if (isPacked) {
    readPacked(scalar, node, wire, row);
  } else if (shape === "map") {
    row.reach(node);
    readMapEntry(owner, field, node, wire, row);
  } else {
    const position = row.nextElement(node);
    if (position < 0) wire.skipField(tag);
    else readValue(owner, field, tag, node.element(position, scalar?.type), wire, row);
  }
}

function readValue(
  owner: MessagePlan,
  field: FieldPlan,
  tag: number,
  node: PathNode,
  wire: WireReader,
  row: MessageRow,
): void {
  if (field.scalar) {
    row.set(node, readScalar(field.scalar, wire, row));
  } else if (!field.message) {
    readBytes(owner, node, wire, row);
  } else if ((tag & 7) === START_GROUP) {
    readMessage(field.message, node, wire, row, endOfGroup(tag));
  } else {
    const outerEnd = wire.narrow();
    readMessage(field.message, node, wire, row, 0);
    wire.end = outerEnd;
  }
}

function readScalar(scalar: ScalarPlan, wire: WireReader, row: MessageRow): Value {
  return scalar.read ? scalar.read(wire) : row.texts.text(wire.bytes, wire.skip(wire.varint()), wire.offset);
}

function readBytes(owner: MessagePlan, node: PathNode, wire: WireReader, row: MessageRow): void {
  const byteOffset = wire.skip(wire.varint());
  const byteLength = wire.offset - byteOffset;
  row.unset(node);
  row.reach(node);
  if (row.isLong(node, byteLength)) row.keepBytes(node, byteOffset, byteLength, owner.name);
  else for (let i = 0; i < byteLength; i++) row.set(node.element(i, "uint8"), wire.bytes[byteOffset + i]!);
}

function readPacked(scalar: ScalarPlan, array: PathNode, wire: WireReader, row: MessageRow): void {
  const outerEnd = wire.narrow();
  const [byteOffset, byteLength] = [wire.offset, wire.end - wire.offset];
  const isFirstPart = row.reach(array);
  while (wire.offset < wire.end) {
    const position = row.nextElement(array);
    if (position >= 0) row.set(array.element(position, scalar.type), scalar.read!(wire));
    else {
      // If another part follows, `nextElement` takes the run back.
      if (isFirstPart && scalar.wireType !== VARINT)
        row.keepElements(array, scalar.type as FixedType, byteOffset, byteLength);
      wire.offset = wire.end;
    }
  }
  wire.end = outerEnd;
}

/** An entry is a message with its key in field 1 and its value in field 2, in either order. Either may be left out. */
function readMapEntry(owner: MessagePlan, field: FieldPlan, map: PathNode, wire: WireReader, row: MessageRow): void {
  const outerEnd = wire.narrow();
  const keyPlan = field.mapKey!;
  const valueTag = (2 << 3) | field.wireType;
  let key = keyPlan.zero;
  let valueOffset = -1;
  while (wire.offset < wire.end) {
    const tag = wire.tag();
    if (tag === valueTag) valueOffset = wire.offset;
    if (tag === ((1 << 3) | keyPlan.wireType)) key = readScalar(keyPlan, wire, row);
    else if (tag !== valueTag && tag >>> 3 <= 2) throw badMessage(`an entry of "${field.name}" has the wrong types`);
    else wire.skipField(tag);
  }
  const node = map.named(String(key), field.scalar?.type);
  row.unset(node);
  if (valueOffset >= 0) {
    wire.offset = valueOffset;
    readValue(owner, field, valueTag, node, wire, row);
  } else if (field.message) setZeros(field.message, node, row);
  else if (field.scalar) row.set(node, field.scalar.zero);
  wire.offset = wire.end;
  wire.end = outerEnd;
}
