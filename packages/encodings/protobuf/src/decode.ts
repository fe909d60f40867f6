import type { Value } from "@pj/base";
import { badMessage } from "@pj/format-kit/internal/decoding";
import type { MessageRow, Place } from "@pj/format-kit/internal/message";
import type { FieldPlan, MessagePlan, ScalarPlan } from "./plan.js";
import { endOfGroup, LENGTH, START_GROUP, type Wire } from "./wire.js";

/**
 * Reads fields up to the wire's end or, in a group, up to `endTag`. A message that is sent in several parts merges, as
 * Protobuf asks, because every part lands in the same places.
 */
export function readMessage(plan: MessagePlan, place: Place, wire: Wire, row: MessageRow, endTag: number): void {
  wire.enter();
  setZeros(plan, place, row);
  while (endTag !== 0 || wire.offset < wire.end) {
    const tag = wire.tag();
    if (tag === endTag) break;
    const field = plan.byNumber.get(tag >>> 3);
    if (field) readField(plan, field, tag, place, wire, row);
    else wire.skip(tag);
  }
  wire.leave();
}

function setZeros(plan: MessagePlan, place: Place, row: MessageRow): void {
  if (!row.reach(place)) return;
  for (const { index, name, scalar } of plan.zeroed) row.set(place.member(index, name, scalar!.type), scalar!.zero);
}

function readField(
  owner: MessagePlan,
  field: FieldPlan,
  tag: number,
  parent: Place,
  wire: Wire,
  row: MessageRow,
): void {
  const { index, shape, scalar } = field;
  const wireType = tag & 7;
  const isPacked = shape === "list" && wireType === LENGTH && scalar?.read !== undefined;
  if (!isPacked && wireType !== (shape === "map" ? LENGTH : field.wireType)) {
    row.warn("schema-mismatch", `"${parent.pathOf(field.name)}" was sent as another type than its schema says`);
    return wire.skip(tag);
  }
  const place =
    parent.children[index] ?? parent.member(index, field.name, shape === "single" ? scalar?.type : undefined);
  if (shape === "single") {
    if (field.oneof) for (const other of field.oneof) if (other !== index) row.unset(parent.children[other]);
    readValue(owner, field, tag, place, wire, row);
  } else if (isPacked) {
    readPacked(scalar, place, wire, row);
  } else {
    const position = row.nextElement(place);
    if (position >= row.arrayLimit) wire.skip(tag);
    else if (shape === "map") readMapEntry(owner, field, place, wire, row);
    else readValue(owner, field, tag, place.element(position, scalar?.type), wire, row);
  }
}

function readValue(owner: MessagePlan, field: FieldPlan, tag: number, place: Place, wire: Wire, row: MessageRow): void {
  if (field.scalar) {
    row.set(place, readScalar(field.scalar, wire, row));
  } else if (!field.message) {
    readBytes(owner, place, wire, row);
  } else if ((tag & 7) === START_GROUP) {
    readMessage(field.message, place, wire, row, endOfGroup(tag));
  } else {
    const outerEnd = wire.narrow();
    readMessage(field.message, place, wire, row, 0);
    wire.end = outerEnd;
  }
}

function readScalar(scalar: ScalarPlan, wire: Wire, row: MessageRow): Value {
  return scalar.read ? scalar.read(wire) : row.texts.text(wire.bytes, wire.takeDelimited(), wire.offset);
}

function readBytes(owner: MessagePlan, place: Place, wire: Wire, row: MessageRow): void {
  const byteOffset = wire.takeDelimited();
  const byteLength = wire.offset - byteOffset;
  row.unset(place);
  row.reach(place);
  if (byteLength > row.arrayLimit) row.slices.push({ place, byteOffset, byteLength, owner: owner.name });
  else for (let i = 0; i < byteLength; i++) row.set(place.element(i, "uint8"), wire.bytes[byteOffset + i]!);
}

function readPacked(scalar: ScalarPlan, array: Place, wire: Wire, row: MessageRow): void {
  const outerEnd = wire.narrow();
  while (wire.offset < wire.end) {
    const position = row.nextElement(array);
    if (position < row.arrayLimit) row.set(array.element(position, scalar.type), scalar.read!(wire));
    else wire.offset = wire.end;
  }
  wire.end = outerEnd;
}

/** An entry is a message with its key in field 1 and its value in field 2, in either order. Either may be left out. */
function readMapEntry(owner: MessagePlan, field: FieldPlan, map: Place, wire: Wire, row: MessageRow): void {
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
    else wire.skip(tag);
  }
  const place = map.named(String(key), field.scalar?.type);
  row.unset(place);
  if (valueOffset >= 0) {
    wire.offset = valueOffset;
    readValue(owner, field, valueTag, place, wire, row);
  } else if (field.message) setZeros(field.message, place, row);
  else if (field.scalar) row.set(place, field.scalar.zero);
  wire.offset = wire.end;
  wire.end = outerEnd;
}
