/** Turns the elements of a variable array into fields. */
import { fail, ok, type PrimitiveType, type Result, type TypeTreeNode } from "@pj/base";
import type { Topic } from "../catalog/topic.js";
import { nodeAt, schemaFields } from "../schema/schema-fields.js";

/** Gives a topic the fields of an array's first elements. See `DataWriter.expandArray`. */
export function expandArray(
  topic: Topic,
  tree: TypeTreeNode | undefined,
  path: string,
  length: number,
  elementType: PrimitiveType,
): Result<number> {
  if (!Number.isInteger(length) || length < 0) {
    return fail("bad-argument", `the length of "${path}" is ${length}; pass a whole number, 0 or more`);
  }
  const arrayLimit = topic.info.arrayExpansionLimit;
  const expanded = topic.arrayLengths.get(path);
  const wanted = Math.min(length, arrayLimit);
  if (expanded === undefined || wanted > expanded) {
    const declared = tree && nodeAt(tree, path);
    if (declared && (declared.kind !== "array" || declared.length !== undefined)) {
      return fail(
        "type-mismatch",
        `"${path}" is not a variable array in the schema of topic "${topic.info.name}"; name one`,
      );
    }
    const element: TypeTreeNode = declared?.element ?? { kind: "primitive", type: elementType };
    const fields = schemaFields({ kind: "array", element, length: wanted }, { path, arrayLimit });
    const ensured = fields.ok ? topic.ensureFields(fields.value) : fields;
    if (!ensured.ok) return ensured;
    topic.arrayLengths.set(path, wanted);
  }
  if (length > arrayLimit) topic.clampedSamples++;
  topic.longestArray = Math.max(topic.longestArray, length);
  return ok(Math.max(wanted, expanded ?? 0));
}
