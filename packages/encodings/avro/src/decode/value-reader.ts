// Reads values straight into a row.
import type { TimeUnit } from "@pj/base";
import { type ByteCursor, decimalText, hexText, readDecimal } from "@pj/format-kit";
import type { MessageRow, PathNode } from "@pj/format-kit/flatten";
import type { Plan } from "../schema/plan.js";
import { readBytes, readChoice, readCount, readInt, readPlain, readText, skipValue } from "./wire.js";

/** Reads the messages of one channel, and remembers what its clock needs to know of them. */
export class ValueReader {
  /** The nodes that hold instants. */
  readonly units: WeakMap<PathNode, TimeUnit> = new WeakMap();
  /** The last decimal of each node. */
  readonly #decimals = new WeakMap<PathNode, [digits: Uint8Array, scale: number]>();

  /** The text of a node's decimal in the last message. */
  digitsOf(node: PathNode): string | undefined {
    const decimal = this.#decimals.get(node);
    return decimal && decimalText(decimal[0], false, decimal[1]);
  }

  /** Reads a whole message. What is no record gets the name `value`. */
  readRoot(plan: Plan, input: ByteCursor, row: MessageRow): void {
    const isNamed = !plan.type && !["array", "bytes", "fixed"].includes(plan.kind);
    this.#read(plan, isNamed ? row.root : row.root.member(0, "value", plan.type), input, row);
  }

  #read(plan: Plan, node: PathNode, input: ByteCursor, row: MessageRow): void {
    if (plan.logical) return this.#readLogical(plan, node, input, row);
    switch (plan.kind) {
      case "double":
        return row.set(node, input.float64());
      case "float":
        return row.set(node, input.float32());
      case "int":
        return row.set(node, readInt32(input));
      case "long":
        if (plan.unit) this.units.set(node, plan.unit);
        return row.set(node, input.zigzag64());
      case "boolean":
        return row.set(node, input.uint8() !== 0);
      case "string":
        return row.set(node, readText(input, row.texts));
      case "enum":
        return row.set(node, readChoice(plan.symbols, input));
      case "null":
        // So that a column is there while it is still null.
        return node.type && row.set(node, null);
      case "bytes":
      case "fixed":
        return readByteString(readBytes(plan, input), node, input, row);
      default:
        input.enter();
        this.#readWithin(plan, node, input, row);
        return input.leave();
    }
  }

  #readWithin({ kind, members }: Plan, node: PathNode, input: ByteCursor, row: MessageRow): void {
    if (kind === "optional") return this.#read(readChoice(members, input).plan, node, input, row);
    if (kind === "union") {
      const { name, plan } = readChoice(members, input);
      return this.#read(plan, node.named(name, plan.type), input, row);
    }
    if (kind === "record") {
      for (let i = 0; i < members.length; i++) {
        const { name, plan } = members[i]!;
        this.#read(plan, node.children[i] ?? node.member(i, name, plan.type), input, row);
      }
      return;
    }
    const item = members[0]!.plan;
    for (let count; (count = readCount(input)) > 0;) {
      while (count-- > 0 && (kind === "map" || item.kind !== "null")) {
        const index = kind === "array" ? row.nextElement(node) : 0;
        if (kind === "map") this.#read(item, row.entry(node, readText(input, row.texts), item.type), input, row);
        else if (index < 0) skipValue(item, input);
        else this.#read(item, node.element(index, item.type), input, row);
      }
    }
  }

  #readLogical(plan: Plan, node: PathNode, input: ByteCursor, row: MessageRow): void {
    if (plan.logical === "uuid")
      return row.set(node, hexText(readBytes(plan, input)).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"));
    const scale = plan.logical === "decimal" ? plan.scale : Number(readPlain(plan.members[0]!.plan, input));
    const digits = readBytes(plan, input);
    const { value, exact } = readDecimal(digits, scale, plan.type as "int64" | "float64");
    this.#decimals.set(node, [digits, scale]);
    row.set(node, value);
    if (exact === undefined) return;
    row.set(node.member(0, "exact", "string"), exact);
    row.warn("rounded", `decimals in "${node.path}" have more digits than it holds; all are in "${node.path}.exact"`);
  }
}

function readByteString(bytes: Uint8Array, node: PathNode, input: ByteCursor, row: MessageRow): void {
  if (row.isLong(node, bytes.length)) return row.keepBytes(node, input.offset - bytes.length, bytes.length, "");
  for (const [i, byte] of bytes.entries()) row.set(node.element(i, "uint8"), byte);
}

function readInt32(input: ByteCursor): number {
  const value = readInt(input);
  if ((value | 0) !== value) throw input.fault("an int has more than 32 bits");
  return value;
}
