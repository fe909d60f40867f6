// The layout of each known message. A line of a table is `ID NAME field:type[length]:unit…`, with `+` before extensions.
import { BYTES_OF_TYPE, type FixedType } from "@pj/format-kit";
import { checksum } from "../checksum.js";
import { COMMON } from "./common.js";
import { DIALECTS } from "./dialects.js";

/** One field of a message. */
export interface Member {
  readonly name: string;
  readonly type: FixedType | "char";
  /** The size of the value or, for an array, of an element. */
  readonly bytes: number;
  readonly length: number | undefined;
  readonly unit: string | undefined;
  /** MAVLink 1 does not send it. */
  readonly isExtension: boolean;
  byteOffset: number;
}

/** One kind of message. */
export interface Definition {
  readonly name: string;
  /** In the order of the XML. */
  readonly members: readonly Member[];
  /** The last byte that goes into a frame's checksum, so that a sender with another layout fails it. */
  readonly seed: number;
}

const C_NAMES: Partial<Record<Member["type"], string>> = { char: "char", float32: "float", float64: "double" };

function memberOf(word: string, isExtension: boolean): Member {
  const [name = "", declared = "", unit] = word.split(":");
  const [type, length] = declared.split(/\W/) as [Member["type"], string?];
  const bytes = type === "char" ? 1 : BYTES_OF_TYPE[type];
  return { name, type, bytes, length: length ? Number(length) : undefined, unit, isExtension, byteOffset: 0 };
}

function parse(line: string): Definition {
  const [, name = "", ...words] = line.split(" ");
  const baseCount = words.includes("+") ? words.indexOf("+") : words.length;
  const members = words.filter((word) => word !== "+").map((word, i) => memberOf(word, i >= baseCount));
  // On the wire the widest come first, and extensions follow in their own order.
  const base = members.slice(0, baseCount).sort((a, b) => b.bytes - a.bytes);
  let byteOffset = 0;
  for (const member of [...base, ...members.slice(baseCount)]) {
    member.byteOffset = byteOffset;
    byteOffset += member.bytes * (member.length ?? 1);
  }
  const declarations = base.map(
    (each) =>
      `${C_NAMES[each.type] ?? `${each.type}_t`} ${each.name} ${each.length ? String.fromCharCode(each.length) : ""}`,
  );
  const signature = Uint8Array.from(`${name} ${declarations.join("")}`, (character) => character.charCodeAt(0));
  const crc = checksum(signature, 0, signature.length);
  return { name, members, seed: (crc & 0xff) ^ (crc >> 8) };
}

const LINES = (COMMON + DIALECTS).split("\n").filter(Boolean);
const DEFINITIONS = new Map(LINES.map((line) => [Number.parseInt(line), parse(line)]));

/** The message with this id, if it is known. */
export function definitionOf(id: number): Definition | undefined {
  return DEFINITIONS.get(id);
}
