// Tells a misspelt variable from one that is merely not set yet, and suggests what was meant.
import { closest, distance } from "fastest-levenshtein";
import type { Chunk } from "./script.js";

const MATH = "abs acos asin atan atan2 ceil cos deg exp floor fmod huge log log10 max min pi pow rad sin sqrt tan";
const MOST_WRONG_LETTERS = 2;

/** What to say of a global that was read and is nil. Scripts test their own state for nil, so one that they set is fine. */
export function describeUnknown(name: string, chunks: readonly Chunk[]): string | undefined {
  const code = chunks.map((chunk) => chunk.code).join("\n");
  if (!/^\w+$/.test(name) || new RegExp(String.raw`\b${name}\s*(,[\w\s,]*)?=(?!=)`).test(code)) return undefined;
  const what = `the variable "${name}" is never set`;
  if (MATH.split(" ").includes(name)) return `${what}; write math.${name}`;
  const parameters = /\bcalc\s*\(([^)]*)\)/.exec(code)?.[1]!.match(/\w+/g) ?? [];
  const assigned = code.match(/\b[a-z_]\w*(?=\s*=(?!=))/gi) ?? [];
  const nearest = closest(name, ["", ...parameters, ...assigned]);
  if (nearest !== "" && distance(name, nearest) <= Math.min(MOST_WRONG_LETTERS, name.length - 1))
    return `${what}; did you mean "${nearest}"?`;
  return parameters.length > 0 ? `${what}; calc has ${parameters.slice(0, 4).join(", ")}` : what;
}
