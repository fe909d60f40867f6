import { assertNever, type Value } from "@pj/base";
import { badMessage } from "@pj/format-kit/internal/decoding";
import type { MessageRow, Place } from "@pj/format-kit/internal/message";
import type { Cursor } from "./cursor.js";
import type { Plan } from "./plan.js";

/** Reads whatever a plan describes into a place of the row. */
export function read(plan: Plan, place: Place, cursor: Cursor, row: MessageRow): void {
  if (plan.type !== undefined) row.set(place, readValue(plan, cursor, row));
  else if (plan.element) readArray(plan, place, cursor, row);
  else readStruct(plan, place, cursor, row);
}

export function readStruct(plan: Plan, place: Place, cursor: Cursor, row: MessageRow): void {
  cursor.enter();
  const { members } = plan;
  if (plan.reader) plan.reader(place, cursor, row);
  else if (members.length === 0) cursor.take(1, plan.leastBytes);
  else for (let i = 0; i < members.length; i++) readMember(plan, i, place, cursor, row);
  cursor.leave();
}

export function readMember(struct: Plan, index: number, place: Place, cursor: Cursor, row: MessageRow): void {
  const { name, plan } = struct.members[index]!;
  read(plan, place.children[index] ?? place.member(index, name, plan.type), cursor, row);
}

function readArray(array: Plan, place: Place, cursor: Cursor, row: MessageRow): void {
  const element = array.element!;
  const length = cursor.arrayLength(array);
  if (array.isByteArray && length > row.arrayLimit) {
    row.slices.push({ place, byteOffset: cursor.take(1, length), byteLength: length, owner: array.name });
    return;
  }
  if (element.leastBytes === 0) return;
  const kept = row.clamp(place, length);
  if (element.kind === "float64" && kept > 0) readDoubles(kept, place, cursor, row);
  else for (let i = 0; i < kept; i++) read(element, place.children[i] ?? place.element(i, element.type), cursor, row);
  skipElements(element, length - kept, cursor);
}

// Covariances are most of the values in common messages, so they get a loop without dispatch.
function readDoubles(count: number, place: Place, cursor: Cursor, row: MessageRow): void {
  const { view, littleEndian } = cursor;
  const start = cursor.take(8, count);
  for (let i = 0; i < count; i++) {
    row.set(place.children[i] ?? place.element(i, "float64"), view.getFloat64(start + 8 * i, littleEndian));
  }
}

function readValue(plan: Plan, cursor: Cursor, row: MessageRow): Value {
  const { view, littleEndian } = cursor;
  const kind = plan.kind as Exclude<Plan["kind"], "struct" | "array">;
  switch (kind) {
    case "float64":
      return view.getFloat64(cursor.take(8, 1), littleEndian);
    case "float32":
      return view.getFloat32(cursor.take(4, 1), littleEndian);
    case "int32":
      return view.getInt32(cursor.take(4, 1), littleEndian);
    case "uint32":
      return cursor.uint32();
    case "string":
      return readText(cursor, row);
    case "uint8":
      return view.getUint8(cursor.take(1, 1));
    case "bool":
      return view.getUint8(cursor.take(1, 1)) !== 0;
    case "int8":
      return view.getInt8(cursor.take(1, 1));
    case "int16":
      return view.getInt16(cursor.take(2, 1), littleEndian);
    case "uint16":
      return view.getUint16(cursor.take(2, 1), littleEndian);
    case "int64":
      return view.getBigInt64(cursor.take(8, 1), littleEndian);
    case "uint64":
      return view.getBigUint64(cursor.take(8, 1), littleEndian);
    case "wstring":
      return readWideText(cursor);
    default:
      return assertNever(kind);
  }
}

export function readText(cursor: Cursor, row: MessageRow): string {
  const length = cursor.uint32();
  const start = cursor.take(1, length);
  const isTerminated = cursor.isCdr && length > 0 && cursor.bytes[start + length - 1] === 0;
  return row.texts.text(cursor.bytes, start, start + length - (isTerminated ? 1 : 0));
}

// ROS 2's default middleware sends each UTF-16 unit of a wide string in four bytes, with no terminator.
function readWideText(cursor: Cursor): string {
  const length = wideLength(cursor);
  const start = cursor.take(4, length);
  const units = Uint16Array.from({ length }, (_, i) => {
    const unit = cursor.view.getUint32(start + 4 * i, cursor.littleEndian);
    if (unit > 0xffff) throw badMessage("a wstring does not have four bytes for each character");
    return unit;
  });
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units);
}

function wideLength(cursor: Cursor): number {
  if (cursor.isXcdr2) throw badMessage("a wstring in XCDR2 cannot be read");
  return cursor.uint32();
}

/** Steps over a value, and checks only that it lies within the message. */
export function skip(plan: Plan, cursor: Cursor): void {
  if (plan.width > 0) cursor.take(plan.width, 1);
  else if (plan.kind === "wstring") cursor.take(4, wideLength(cursor));
  else if (plan.kind === "string") cursor.take(1, cursor.uint32());
  else if (plan.element) skipElements(plan.element, cursor.arrayLength(plan), cursor);
  else {
    cursor.enter();
    if (plan.members.length === 0) cursor.take(1, plan.leastBytes);
    for (const member of plan.members) skip(member.plan, cursor);
    cursor.leave();
  }
}

export function skipElements(element: Plan, count: number, cursor: Cursor): void {
  // An empty array has no padding either.
  if (count === 0 || element.leastBytes === 0) return;
  if (element.width > 0) cursor.take(element.width, count);
  else for (let i = 0; i < count; i++) skip(element, cursor);
}
