// Decodes a ROS message into a row, by its plan.
import type { Value } from "@pj/base";
import { badMessage, type FixedType, valueAt } from "@pj/format-kit";
import type { MessageRow, PathNode } from "@pj/format-kit/flatten";
import type { CdrReader } from "./cdr-reader.js";
import { visitMembers } from "./members.js";
import type { Plan } from "./plan.js";
import type { Extensibility } from "./schema/definition.js";

/** Reads whatever a plan describes into a node of the row. */
export function read(plan: Plan, node: PathNode, cursor: CdrReader, row: MessageRow): void {
  if (plan.type !== undefined) row.set(node, readValue(plan, cursor, row));
  else if (plan.element) readArray(plan, node, cursor, row);
  else readStruct(plan, node, cursor, row);
}

/** `form` is given for the outermost struct, whose header tells it. */
export function readStruct(
  plan: Plan,
  node: PathNode,
  cursor: CdrReader,
  row: MessageRow,
  form: Extensibility = plan.extensibility ?? cursor.usualForm,
): void {
  cursor.enter();
  const { members, reader } = plan;
  if (reader && form !== "mutable") {
    if (form === "appendable") cursor.count();
    reader(node, cursor, row);
  } else if (form !== "final" || !plan.isPlain || members.length === 0) readPresent(plan, node, cursor, row, form);
  else for (let i = 0; i < members.length; i++) readMember(plan, i, node, cursor, row);
  cursor.leave();
}

// Apart from `readStruct`, so that its closure costs the usual struct nothing.
function readPresent(plan: Plan, node: PathNode, cursor: CdrReader, row: MessageRow, form: Extensibility): void {
  visitMembers(plan, form, cursor, (index) => readMember(plan, index, node, cursor, row));
}

export function readMember(struct: Plan, index: number, node: PathNode, cursor: CdrReader, row: MessageRow): void {
  const { name, plan } = struct.members[index]!;
  read(plan, node.children[index] ?? node.member(index, name, plan.type), cursor, row);
}

function readArray(array: Plan, node: PathNode, cursor: CdrReader, row: MessageRow): void {
  const element = array.element!;
  const length = cursor.arrayLength(array);
  if (array.isByteArray && row.isLong(node, length))
    return row.keepBytes(node, cursor.skipAligned(1, length), length, array.name);
  if (element.leastBytes === 0) return;
  const kept = row.clamp(node, length);
  if (element.kind === "float64" && kept > 0) readDoubles(kept, node, cursor, row);
  else for (let i = 0; i < kept; i++) read(element, node.children[i] ?? node.element(i, element.type), cursor, row);
  if (kept === length) return;
  skipElements(element, length - kept, cursor);
  if (element.width === 0 || !cursor.littleEndian) return;
  const byteLength = length * element.width;
  row.keepElements(node, element.type as FixedType, cursor.offset - byteLength, byteLength);
}

// Covariances are most of the values in common messages, so they get a loop without dispatch.
function readDoubles(count: number, node: PathNode, cursor: CdrReader, row: MessageRow): void {
  const { view, littleEndian } = cursor;
  const start = cursor.skipAligned(8, count);
  for (let i = 0; i < count; i++) {
    row.set(node.children[i] ?? node.element(i, "float64"), view.getFloat64(start + 8 * i, littleEndian));
  }
}

function readValue(plan: Plan, cursor: CdrReader, row: MessageRow): Value {
  if (plan.width > 0)
    return valueAt(cursor.view, cursor.skipAligned(plan.width, 1), plan.type as FixedType, cursor.littleEndian);
  return plan.kind === "string" ? readText(cursor, row) : readWideText(cursor);
}

export function readText(cursor: CdrReader, row: MessageRow): string {
  const length = cursor.count();
  return textAt(cursor.bytes, cursor.skipAligned(1, length), length, cursor.isCdr, row);
}

/** CDR counts a NUL at the end among a string's bytes. */
export function textAt(bytes: Uint8Array, start: number, length: number, isCdr: boolean, row: MessageRow): string {
  const isTerminated = isCdr && length > 0 && bytes[start + length - 1] === 0;
  return row.texts.text(bytes, start, start + length - (isTerminated ? 1 : 0));
}

function readWideText(cursor: CdrReader): string {
  const [start, length, width] = skipWideText(cursor);
  const units = Uint16Array.from({ length }, (_, i) => {
    const unit = Number(
      valueAt(cursor.view, start + width * i, width === 2 ? "uint16" : "uint32", cursor.littleEndian),
    );
    if (unit > 0xffff) throw badMessage("a wstring does not have four bytes for each character");
    return unit;
  });
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units);
}

/** XCDR2 has a count of bytes and UTF-16. Before it, ROS 2's default middleware sends each unit in four bytes. */
function skipWideText(cursor: CdrReader): [start: number, length: number, width: number] {
  const [length, width] = cursor.isXcdr2 ? [cursor.count() >>> 1, 2] : [cursor.count(), 4];
  return [cursor.skipAligned(width, length), length, width];
}

/** Steps over a value, and checks only that it lies within the message. */
export function skip(plan: Plan, cursor: CdrReader): void {
  if (plan.width > 0) cursor.skipAligned(plan.width, 1);
  else if (plan.kind === "wstring") skipWideText(cursor);
  else if (plan.kind === "string") cursor.skipAligned(1, cursor.count());
  else if (plan.element) skipElements(plan.element, cursor.arrayLength(plan), cursor);
  else skipStruct(plan, cursor, plan.extensibility ?? cursor.usualForm);
}

export function skipStruct(plan: Plan, cursor: CdrReader, form: Extensibility): void {
  cursor.enter();
  visitMembers(plan, form, cursor, (index) => skip(plan.members[index]!.plan, cursor));
  cursor.leave();
}

export function skipElements(element: Plan, count: number, cursor: CdrReader): void {
  // An empty array has no padding either.
  if (count === 0 || element.leastBytes === 0) return;
  if (element.width > 0) cursor.skipAligned(element.width, count);
  else for (let i = 0; i < count; i++) skip(element, cursor);
}
