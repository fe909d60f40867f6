// Finds what could complete the text at the caret of a definition.
import { matchingFields, wordsOf } from "@pj/charts";
import type { Catalog, DerivedSpec } from "@pj/client";

/** What could stand in place of the text from `start` to `end`. */
export interface Completion {
  readonly start: number;
  readonly end: number;
  readonly choices: readonly { readonly label: string; readonly text: string }[];
}

const MOST_CHOICES = 8;
const MATHS =
  "abs acos asin atan atan2 ceil clamp cos degrees exp floor hypot isfinite isnan log log10 max min pow radians round sign sin sqrt tan trunc";

/** The paths that hold every word typed; first those that end in it. After `dataset:`, only that dataset's. */
export function pathsLike({ datasets }: Catalog, typed: string): string[] {
  const named = datasets.find(({ name }) => typed.startsWith(`${name}:`));
  const prefix = named ? `${named.name}:` : "";
  const words = wordsOf(typed.slice(prefix.length));
  const [best, rest] = [new Set<string>(), new Set<string>()];
  for (const topic of (named ? [named] : datasets).flatMap(({ topics }) => topics)) {
    for (const index of matchingFields(topic, words)) {
      const path = `${prefix}${topic.name}/${topic.fields[index]}`;
      const group = path.toLowerCase().endsWith(words.at(-1) ?? "") ? best : rest;
      if (group.size < MOST_CHOICES) group.add(path);
    }
  }
  return [...best, ...rest].slice(0, MOST_CHOICES);
}

/** Completes a path in braces or a function's name; in Lua, a path among the `inputs`. */
export function complete(
  catalog: Catalog,
  { language, source }: Omit<DerivedSpec, "name">,
  caret: number,
): Completion | undefined {
  const [before, after] = [source.slice(0, caret), source.slice(caret)];
  const isLua = language === "lua";
  const typed = (isLua ? /\binputs\s*=\s*\{(?:\s*"[^"\n]*"\s*,)*\s*"([^"\n]*)$/ : /\{([^{}\n]*)$/).exec(before)?.[1];
  if (typed !== undefined) {
    const closed = (isLua ? /^[^"\n,]*"/ : /^[^{}\n]*\}/).exec(after)?.[0] ?? "";
    const choices = pathsLike(catalog, typed).map((path) => ({
      label: path,
      text: isLua ? JSON.stringify(path).slice(1) : `${path.replaceAll(/[{}\\]/g, "\\$&")}}`,
    }));
    return { start: caret - typed.length, end: caret + closed.length, choices };
  }
  const word = isLua || /^[\w(]/.test(after) ? undefined : /(?<![\w."])[a-z]\w+$/.exec(before)?.[0];
  if (!word) return undefined;
  const names = [...new Set([...catalog.transforms, ...MATHS.split(" ")])].filter((name) => name.startsWith(word));
  return {
    start: caret - word.length,
    end: caret,
    choices: names.slice(0, MOST_CHOICES).map((name) => ({ label: `${name}(…)`, text: `${name}(` })),
  };
}
