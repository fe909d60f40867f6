/** Goes from a type tree to field paths, and from a path back to its node. */
import {
  fail,
  type FieldSpec,
  type FlattenOptions,
  flattenTypeTree,
  LIMITS,
  ok,
  type Result,
  type TypeTreeNode,
} from "@pj/base";

/** The fields of a tree. It stops at the limit, so that nested arrays cannot make it run long. */
export function schemaFields(tree: TypeTreeNode, options: FlattenOptions): Result<FieldSpec[]> {
  const fields = new Map<string, FieldSpec>();
  for (const field of flattenTypeTree(tree, options)) {
    if (fields.has(field.path))
      return fail("duplicate-name", `the schema gives "${field.path}" twice; rename a member`);
    if (fields.set(field.path, field).size > LIMITS.fieldsPerTopic) {
      return fail(
        "limit",
        `the schema passes the limit of ${LIMITS.fieldsPerTopic} fields in a topic; lower the array limit`,
      );
    }
  }
  return ok([...fields.values()]);
}

/** The node at a path such as `a.b[3].c`. */
export function nodeAt(node: TypeTreeNode, path: string): TypeTreeNode | undefined {
  if (path === "") return node;
  if (node.kind === "array") {
    const index = /^\[\d+\]\.?/.exec(path);
    return index ? nodeAt(node.element, path.slice(index[0].length)) : undefined;
  }
  if (node.kind !== "struct") return undefined;
  const member = node.members.find(({ name }) => path.startsWith(name) && /^($|[.[])/.test(path.slice(name.length)));
  return member && nodeAt(member.node, path.slice(member.name.length).replace(/^\./, ""));
}
