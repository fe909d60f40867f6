// Avro's binary encoding: its numbers and blocks, and stepping over or reading a whole value.
import { type ByteCursor, TextCache } from "@pj/format-kit";
import type { Member, Plan } from "../schema/plan.js";

const texts = new TextCache();

/** An int, a length or a count. It is exact up to 2^52. */
export function readInt(input: ByteCursor): number {
  const zigzag = input.varint();
  return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
}

/** How many items the next block of an array or a map has. It is 0 at the end. */
export function readCount(input: ByteCursor): number {
  const count = readInt(input);
  // A count below 0 is followed by the size of the block.
  if (count < 0) readInt(input);
  return Math.abs(count);
}

/** The bytes of a `bytes` or a `fixed`. */
export function readBytes({ kind, size }: Plan, input: ByteCursor): Uint8Array {
  return input.take(kind === "fixed" ? size : readInt(input));
}

/** A string, or the key of a map. */
export function readText(input: ByteCursor, cache: TextCache = texts): string {
  return cache.text(input.bytes, input.skip(readInt(input)), input.offset);
}

/** The branch of a union, or the symbol of an enum. */
export function readChoice<T extends Member | string>(choices: readonly T[], input: ByteCursor): T {
  const choice = choices[readInt(input)];
  if (choice === undefined) throw input.fault("a union or an enum has no such index");
  return choice;
}

/** Steps over a value. */
export function skipValue(plan: Plan, input: ByteCursor): void {
  const { kind, members } = plan;
  if (kind === "int" || kind === "long" || kind === "enum") return void input.varint32();
  if (kind === "string" || kind === "bytes") return void input.skip(readInt(input));
  if (kind === "double") return void input.skip(8);
  if (kind === "float") return void input.skip(4);
  if (kind === "boolean" || kind === "fixed" || kind === "null")
    return void input.skip(kind === "boolean" ? 1 : plan.size);
  input.enter();
  if (kind === "record") for (const member of members) skipValue(member.plan, input);
  else if (kind === "union" || kind === "optional") skipValue(readChoice(members, input).plan, input);
  else {
    const item = members[0]!.plan;
    for (let count; (count = readCount(input)) > 0;)
      while (count-- > 0 && (kind === "map" || item.kind !== "null")) {
        if (kind === "map") input.skip(readInt(input));
        skipValue(item, input);
      }
  }
  input.leave();
}

/** The whole numbers, doubles and strings of a value and of the records within it, as plain data. All else is skipped. */
export function readPlain(plan: Plan, input: ByteCursor): unknown {
  const { kind, members } = plan;
  if (kind === "int") return readInt(input);
  if (kind === "long") return input.zigzag64();
  if (kind === "double") return input.float64();
  if (kind === "float") return input.float32();
  if (kind === "string") return readText(input);
  if (kind === "enum") return readChoice(plan.symbols, input);
  if (plan.logical === "decimal") return readBytes(plan, input);
  if (kind !== "record" && kind !== "optional") return skipValue(plan, input);
  input.enter();
  const value =
    kind === "optional"
      ? readPlain(readChoice(members, input).plan, input)
      : Object.fromEntries(members.map((member) => [member.name, readPlain(member.plan, input)]));
  input.leave();
  return value;
}
