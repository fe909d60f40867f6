// A message's type as a tree, and the fields that it flattens to.
import type { FieldSpec } from "./field.js";
import type { PrimitiveType } from "./primitive.js";

/** A single value. */
export interface PrimitiveNode {
  readonly kind: "primitive";
  readonly type: PrimitiveType;
}

/** Named members, in order. */
export interface StructNode {
  readonly kind: "struct";
  readonly members: readonly { readonly name: string; readonly node: TypeTreeNode }[];
}

/** Elements of one type. Without a `length` the array is variable. */
export interface ArrayNode {
  readonly kind: "array";
  readonly element: TypeTreeNode;
  readonly length?: number;
}

/** An integer whose values have names. It is stored as that integer. */
export interface EnumNode {
  readonly kind: "enum";
  readonly type: Exclude<PrimitiveType, "float32" | "float64" | "bool" | "string">;
  readonly labels: readonly { readonly name: string; readonly value: number | bigint }[];
}

/** The structure of a message, or of a part of one. */
export type TypeTreeNode = PrimitiveNode | StructNode | ArrayNode | EnumNode;

/** Where a flattening starts, and how far it follows arrays. */
export interface FlattenOptions {
  /** The path of the node itself. Default: none. */
  readonly path?: string;
  /** The most elements that a fixed array gives. Default: all. */
  readonly arrayLimit?: number;
}

/** The leaves of a tree in order, with paths like `a.b[3].c`. A variable array has none until it is expanded. */
export function* flattenTypeTree(node: TypeTreeNode, options: FlattenOptions = {}): Generator<FieldSpec, void> {
  const { path = "", arrayLimit = Infinity } = options;
  if (node.kind === "struct") {
    for (const member of node.members) {
      yield* flattenTypeTree(member.node, { path: path ? `${path}.${member.name}` : member.name, arrayLimit });
    }
  } else if (node.kind === "array") {
    const length = Math.min(node.length ?? 0, arrayLimit);
    for (let i = 0; i < length; i++) yield* flattenTypeTree(node.element, { path: `${path}[${i}]`, arrayLimit });
  } else {
    yield { path: path || "value", type: node.type };
  }
}
