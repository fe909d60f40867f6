// Makes a series of bools of a condition, as searches and rules do. `{.key}` in it is a recording's metadata.
import { overlap, type Range, type Timestamp } from "@pj/base";
import { parseExpression, type Tree } from "../expression/parse.js";
import type { Feed } from "./scratch-engine.js";

/** The path of a stand-in series with a sample at each end of a recording, for a condition on metadata alone. */
export const SPAN_PATH = "the whole recording";

/** Whether a path names a key of the metadata. */
export function isMetadata(path: string): boolean {
  return path.startsWith(".");
}

/** Every path of an expression, in the order of the text. */
export function pathsIn(tree: Tree): string[] {
  return tree.kind === "call" ? tree.args.flatMap(pathsIn) : tree.kind === "path" ? [tree.path] : [];
}

/** The expression of a condition's series. Throws if the condition cannot be parsed. */
export function conditionOf(text: string): string {
  const paths = pathsIn(parseExpression(text));
  // The `&&` makes a bool of any result, so that none is left out for not fitting its type.
  return `${paths.length > 0 && paths.every(isMetadata) ? `{${SPAN_PATH}}` : "true"} && (${text})`;
}

/** The rows of {@link SPAN_PATH}, for the part of a recording's span that lies in a range. */
export function spanFeed(span: Range<Timestamp> | undefined, range: Range<Timestamp>): Feed {
  const { min, max } = span ? overlap(span, range) : { min: 1n, max: 0n };
  const batches = min > max ? [] : [{ times: BigInt64Array.of(min, max), columns: [{ values: Uint8Array.of(1, 1) }] }];
  return { fields: [{ path: SPAN_PATH, type: "bool" }], batches };
}
