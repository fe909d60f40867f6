/** Turns an array of a logged message that passes the array limit into the payload of an object. */
import { viewOf } from "@pj/base";
import { ArrayPacker, type FixedType, valueAt } from "@pj/format-kit";
import { textBeforeNul } from "@pj/format-kit/columns";
import { isString } from "./declaration.js";
import type { Member } from "./formats.js";
import type { LongArray } from "./plan-columns.js";

/** The payload of an array, with the type of its elements unless they are of another format. */
export function packArray({ member: array, byteOffset }: LongArray, message: Uint8Array): [Uint8Array, FixedType?] {
  if (array.scalar) {
    const elements = message.subarray(byteOffset, byteOffset + array.length! * array.elementBytes);
    return [new Uint8Array(elements), array.scalar.type];
  }
  const packer = new ArrayPacker();
  const view = viewOf(message);

  function addMember(member: Member, at: number, pattern: string, indexes: readonly number[]): void {
    const { length, elementBytes } = member;
    if (length === undefined) addElement(member, at, pattern, indexes);
    else if (isString(member)) packer.add(pattern, indexes, "string", textBeforeNul(message.subarray(at, at + length)));
    else for (let i = 0; i < length; i++) addElement(member, at + i * elementBytes, `${pattern}[]`, [...indexes, i]);
  }

  function addElement({ nested, scalar }: Member, at: number, pattern: string, indexes: readonly number[]): void {
    if (scalar) packer.add(pattern, indexes, scalar.type, valueAt(view, at, scalar.type));
    for (const member of nested?.members ?? [])
      addMember(member, at + member.byteOffset, `${pattern}.${member.name}`, indexes);
  }

  addMember(array, byteOffset, "", []);
  return [packer.finish()];
}
