/** Describes a topic's fields as one type tree, whether or not it has a schema. */
import type { Field, StructNode, TypeTreeNode } from "@pj/base";
import { nodeAt } from "../schema/schema-fields.js";

/** A topic's schema, with a member named by its whole path for each field that the schema does not describe. */
export function typeTreeOf(schemaTree: TypeTreeNode | undefined, fields: readonly Field[]): TypeTreeNode {
  if (schemaTree && schemaTree.kind !== "struct") return schemaTree;
  const extras = fields.filter(({ path }) => !schemaTree || !nodeAt(schemaTree, path));
  const members: StructNode["members"] = extras.map(({ path, type }) => ({
    name: path,
    node: { kind: "primitive", type },
  }));
  return { kind: "struct", members: [...(schemaTree?.members ?? []), ...members] };
}
