// Finds and changes the names in the text of a definition, and leaves all else as it was written.
import type { DerivedSpec } from "@pj/client";

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
/** Text in quotes is matched too, so that braces in it are passed over. */
const BRACES = new RegExp(String.raw`\{((?:\\.|[^\\}])+)\}|${QUOTED}`, "g");
const LUA_INPUTS = new RegExp(String.raw`\binputs\s*=\s*\{(?:${QUOTED}|[^"'}])*\}`);
const SNIPPET_INPUT = /(?<=<(?:linked_source|v\d+)>\s*)[^<\s][^<]*?(?=\s*<)/g;

const unescaped = (path: string): string => path.replaceAll(/\\([{}\\"'])/g, "$1");

/** The paths in an expression's braces, each once. */
export function pathsIn(expression: string): string[] {
  return [...new Set([...expression.matchAll(BRACES)].flatMap(([, path]) => (path ? unescaped(path) : [])))];
}

/** A definition that reads other paths. */
export function withPaths(spec: DerivedSpec, change: (path: string) => string): DerivedSpec {
  const rewritten = (whole: string, path: string, write: (changed: string) => string): string =>
    change(path) === path ? whole : write(change(path));
  const inBraces = (whole: string, path: string | undefined): string =>
    path ? rewritten(whole, unescaped(path), (changed) => `{${changed.replaceAll(/[{}\\]/g, "\\$&")}}`) : whole;
  const inQuotes = (whole: string): string => rewritten(whole, unescaped(whole.slice(1, -1)), JSON.stringify);
  if (spec.language === "expression") return { ...spec, source: spec.source.replaceAll(BRACES, inBraces) };
  const source = spec.source
    .replace(LUA_INPUTS, (inputs) => inputs.replaceAll(new RegExp(QUOTED, "g"), inQuotes))
    .replaceAll(SNIPPET_INPUT, change);
  return { ...spec, source };
}

/** A definition under another name. A script that gives itself the name `from` is changed to match. */
export function withName(spec: DerivedSpec, name: string, from: string = spec.name): DerivedSpec {
  if (spec.language === "expression") return { ...spec, name };
  const source = spec.source.replaceAll(new RegExp(String.raw`(?<=\bname\s*=\s*)(?:${QUOTED})`, "g"), (quoted) =>
    unescaped(quoted.slice(1, -1)) === from ? JSON.stringify(name) : quoted,
  );
  return { ...spec, name, source };
}
