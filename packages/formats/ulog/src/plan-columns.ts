// Flattens a format into the columns of its topic.
import { type FieldSpec, PjError } from "@pj/base";
import type { ColumnPlace } from "@pj/format-kit/columns";
import { isString } from "./declaration.js";
import type { Format, Member } from "./formats.js";

/** Where the value of one field lies in a message. */
export type ColumnPlan = FieldSpec & ColumnPlace;

/** An array of a format that is longer than the limit, and lies in no other that is. */
export interface LongArray {
  readonly path: string;
  readonly byteOffset: number;
  readonly member: Member;
}

/** Long names in nested arrays multiply, so that a small file could ask for gigabytes of paths. */
const MOST_PATH_CHARACTERS = 16 << 20;

/** Whether {@link planColumns} would cut any of a format's arrays. */
export function hasLongArray({ members }: Format, arrayLimit: number): boolean {
  const isLong = (member: Member): boolean => !isString(member) && (member.length ?? 0) > arrayLimit;
  return members.some((member) => isLong(member) || (member.nested && hasLongArray(member.nested, arrayLimit)));
}

/** Flattens a format, apart from its `time` member. `clamped` names the arrays that were cut to `arrayLimit`. */
export function planColumns(
  format: Format,
  time: Member | undefined,
  arrayLimit: number,
): { columns: ColumnPlan[]; clamped: LongArray[] } {
  const columns: ColumnPlan[] = [];
  const clamped: LongArray[] = [];
  let characters = 0;

  function addMembers({ members }: Format, prefix: string, start: number): void {
    for (const member of members) {
      const { length, elementBytes } = member;
      const path = prefix + member.name;
      const byteOffset = start + member.byteOffset;
      if (member === time) continue;
      if (length === undefined) addElement(member, path, byteOffset);
      else if (isString(member)) add({ path, type: "string", byteOffset, bytes: length });
      else {
        const outerCount = clamped.length;
        for (let i = 0; i < Math.min(length, arrayLimit); i++) {
          addElement(member, `${path}[${i}]`, byteOffset + i * elementBytes);
        }
        if (length > arrayLimit) clamped.splice(outerCount, Infinity, { path, byteOffset, member });
      }
    }
  }

  function addElement({ nested, scalar }: Member, path: string, byteOffset: number): void {
    if (nested) addMembers(nested, `${path}.`, byteOffset);
    else add({ path, type: scalar!.type, byteOffset, bytes: scalar!.bytes });
  }

  function add(column: ColumnPlan): void {
    characters += column.path.length;
    if (characters > MOST_PATH_CHARACTERS) {
      throw new PjError("limit", "the field names of a format pass the limit of 16 MiB; lower `arrayLimit`");
    }
    columns.push(column);
  }

  addMembers(format, "", 0);
  return { columns, clamped };
}
