// Finds the members that a message holds of a type which is more than a row of them: one that has a size, optional
// members or member headers, or is a union (DDS-XTypes 1.3, 7.4.3.5).
import { badMessage, type FixedType, valueAt } from "@pj/format-kit";
import type { CdrReader } from "./cdr-reader.js";
import type { Plan } from "./plan.js";
import type { Extensibility } from "./schema/definition.js";

/** Reads, or steps over, the member of this index, which the cursor is at. */
type Visit = (index: number) => void;

const SHORT_ID_BITS = 0x3fff;
const LONG_ID_BITS = 0x0fff_ffff;
const ID_OF_LONG_HEADER = 0x3f01;
const ID_OF_LIST_END = 0x3f02;
/** By a header's length code, from 5 on: the next word, which is also the member's first, counts elements this wide. */
const ELEMENT_BYTES = [1, 4, 8];

/** Visits each member that is present, and leaves the cursor after the value. */
export function visitMembers(plan: Plan, form: Extensibility, cursor: CdrReader, visit: Visit): void {
  const outerEnd = cursor.isXcdr2 && form !== "final" ? cursor.confine(cursor.count()) : undefined;
  // Only a type that says so may have gained or lost members at its end. Elsewhere the size bears out a guess.
  const mayDiffer = outerEnd !== undefined && plan.extensibility !== undefined;
  if (form === "mutable") visitListed(plan, cursor, visit);
  else if (plan.cases) {
    const chosen = visitDiscriminator(plan, cursor, visit);
    if (chosen !== undefined) visit(chosen);
  } else if (plan.members.length === 0) cursor.skipAligned(1, plan.paddingBytes);
  else {
    for (let i = 0; i < plan.members.length && !(mayDiffer && cursor.left === 0); i++) {
      if (!plan.members[i]!.isOptional) visit(i);
      else if (!cursor.isXcdr2) visitWithHeader(cursor, () => cursor.left > 0 && visit(i));
      else if (cursor.bytes[cursor.skipAligned(1, 1)] !== 0) visit(i);
    }
  }
  if (outerEnd === undefined) return;
  if (!mayDiffer && cursor.left >= 4) throw badMessage("its size does not fit its schema in XCDR2");
  cursor.release(outerEnd);
}

/** Gives the index of the member that a union holds, if it holds one. */
function visitDiscriminator(
  { members, cases, defaultCase }: Plan,
  cursor: CdrReader,
  visit: Visit,
): number | undefined {
  visit(0);
  const { width, type } = members[0]!.plan;
  const value = valueAt(cursor.view, cursor.offset - width, type as FixedType, cursor.littleEndian);
  return cases!.get(Number(value)) ?? defaultCase;
}

/** A mutable type lists its members in any order, each with its id. A schema that says so may lack some. */
function visitListed(plan: Plan, cursor: CdrReader, visit: Visit): void {
  let chosen: number | undefined;
  let isFirst = true;
  const visitId = (id: number): void => {
    const index = plan.cases ? chosen : plan.indexById.get(id);
    if (plan.cases && isFirst) chosen = visitDiscriminator(plan, cursor, visit);
    else if (index !== undefined && cursor.left > 0) visit(index);
    else if (index === undefined && !plan.extensibility) throw badMessage(`its schema has no member with the id ${id}`);
    isFirst = false;
  };
  if (cursor.isXcdr2) while (cursor.left >= 4) visitWithHeader(cursor, visitId);
  else while (visitWithHeader(cursor, visitId));
}

/** Reads a member's header, and has the member read within the size that it gives. Gives `false` at the end of a list. */
function visitWithHeader(cursor: CdrReader, visitId: (id: number) => unknown): boolean {
  const [id, byteCount] = cursor.isXcdr2 ? readHeader(cursor) : readParameterHeader(cursor);
  if (id < 0) return false;
  const { origin } = cursor;
  const outerEnd = cursor.confine(byteCount);
  cursor.origin = cursor.offset;
  visitId(id);
  cursor.origin = origin;
  cursor.release(outerEnd);
  return true;
}

/** XCDR2 has one word: a flag, a length code of three bits, and the id. */
function readHeader(cursor: CdrReader): [id: number, byteCount: number] {
  const word = cursor.count();
  const [id, code] = [word & LONG_ID_BITS, (word >>> 28) & 7];
  if (code < 4) return [id, 1 << code];
  const next = cursor.count();
  if (code === 4) return [id, next];
  cursor.offset -= 4;
  return [id, 4 + next * ELEMENT_BYTES[code - 5]!];
}

/** XCDR1 has an id and a size of 16 bits each, or after those a word for each. The end of a list gives -1. */
function readParameterHeader(cursor: CdrReader): [id: number, byteCount: number] {
  cursor.skipAligned(4, 0);
  const [id, byteCount] = [cursor.uint16() & SHORT_ID_BITS, cursor.uint16()];
  if (id === ID_OF_LONG_HEADER) return [cursor.count() & LONG_ID_BITS, cursor.count()];
  return [id === ID_OF_LIST_END ? -1 : id, byteCount];
}
