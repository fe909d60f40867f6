/** Checks type trees, and tells whether one is the same as another or only adds to it. */
import { fail, LIMITS, OK, PRIMITIVE_TYPES, type Result, type TypeTreeNode } from "@pj/base";

function describe(node: TypeTreeNode): string {
  if (node.kind === "primitive") return node.type;
  if (node.kind === "enum") return `an enum of ${node.type}`;
  if (node.kind === "struct") return "a struct";
  return node.length === undefined ? "a variable array" : `an array of ${node.length}`;
}

/** Says what `next` removes or changes; nothing if it only adds members and labels. */
export function findBreak(old: TypeTreeNode, next: TypeTreeNode, path = ""): string | undefined {
  if (describe(old) !== describe(next)) return `"${path}" was ${describe(old)} and is now ${describe(next)}`;
  if (old.kind === "array" && next.kind === "array") return findBreak(old.element, next.element, `${path}[]`);
  if (old.kind === "enum" && next.kind === "enum") {
    const values = new Map(next.labels.map(({ name, value }) => [name, String(value)]));
    const lost = old.labels.find(({ name, value }) => values.get(name) !== String(value));
    return lost && `the label "${lost.name}" of "${path}" is gone or has another value`;
  }
  if (old.kind !== "struct" || next.kind !== "struct") return undefined;
  const nodes = new Map(next.members.map(({ name, node }) => [name, node]));
  for (const { name, node } of old.members) {
    const memberPath = path ? `${path}.${name}` : name;
    const nextNode = nodes.get(name);
    const found = nextNode ? findBreak(node, nextNode, memberPath) : `"${memberPath}" is gone`;
    if (found) return found;
  }
  return undefined;
}

/** Text that is equal for two trees exactly when they have the same structure, in the same order. */
export function fingerprint(node: TypeTreeNode): string {
  if (node.kind === "primitive") return node.type;
  if (node.kind === "array") return `${fingerprint(node.element)}[${node.length ?? ""}]`;
  if (node.kind === "enum") {
    return `${node.type}<${node.labels.map(({ name, value }) => `${JSON.stringify(name)}=${value}`).join()}>`;
  }
  return `{${node.members.map((member) => `${JSON.stringify(member.name)}:${fingerprint(member.node)}`).join()}}`;
}

/** Refuses a tree that is too deep, contains itself, or names an unknown type. */
export function checkTree(node: TypeTreeNode, depth = 0): Result {
  if (depth > LIMITS.nesting)
    return fail("limit", `the schema passes the limit of ${LIMITS.nesting} levels of nesting; flatten it`);
  if (node.kind === "array") return checkTree(node.element, depth + 1);
  if (node.kind !== "struct") {
    if (PRIMITIVE_TYPES.includes(node.type)) return OK;
    return fail("unknown-type", `the schema has the type "${node.type}"; use one of ${PRIMITIVE_TYPES.join(", ")}`);
  }
  for (const member of node.members) {
    const checked = checkTree(member.node, depth + 1);
    if (!checked.ok) return checked;
  }
  return OK;
}
