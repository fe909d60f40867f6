// Suggests and lists names for an error message.
import { distance } from "fastest-levenshtein";

const MOST_LISTED = 5;

/** Quotes a few names, and counts the rest. */
export function listNames(names: readonly string[]): string {
  const listed = names
    .slice(0, MOST_LISTED)
    .map((name) => `"${name}"`)
    .join(", ");
  return names.length > MOST_LISTED ? `${listed} and ${names.length - MOST_LISTED} more` : listed;
}

/** The parts of a path. Slashes and dots both divide them. */
export function partsOf(path: string): string[] {
  return path.split(/[/.]/).filter((part) => part !== "");
}

/** The names whose endings are spelt most like `wanted`, best first. */
export function nearestNames(wanted: string, names: readonly string[]): string[] {
  const parts = partsOf(wanted.toLowerCase());
  const text = parts.join("/");
  const scored = names.map((name) => {
    const whole = partsOf(name.toLowerCase());
    const score = distance(text, whole.slice(-parts.length).join("/"));
    // The start of a name, such as a topic or an array, is as good a hint as one wrong letter.
    return { name, score: whole.join("/").includes(text) ? Math.min(score, 1) : score };
  });
  scored.sort((a, b) => a.score - b.score);
  return scored
    .filter(({ score }) => score <= scored[0]!.score + 2)
    .slice(0, MOST_LISTED)
    .map(({ name }) => name);
}
