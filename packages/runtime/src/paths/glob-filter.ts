// Matches the globs that pick topics and recordings.
import { PjError } from "@pj/base";
import { listNames, nearestNames } from "@pj/derived/internal/parts";

/** Backs up only to the last `*`, so that no pattern can take exponential time. */
function fitsGlob(glob: string, name: string): boolean {
  let [g, n, star, resume] = [0, 0, -1, 0];
  while (n < name.length) {
    if (glob[g] === "*") [star, resume] = [g++, n];
    else if (glob[g] === "?" || glob[g] === name[n]) [g, n] = [g + 1, n + 1];
    else if (star < 0) return false;
    else [g, n] = [star + 1, ++resume];
  }
  return /^\**$/.test(glob.slice(g));
}

const withoutLeadingSlash = (name: string): string => name.replace(/^\//, "");

/**
 * Picks topics, recordings or metadata by globs, in which `*` stands for any text and `?` for one character. A leading slash may be left out.
 * It remembers what it was asked about, so that a misspelt glob does not pass in silence.
 */
export class GlobFilter {
  readonly #globs: readonly string[];
  readonly #noun: string;
  readonly #seen = new Set<string>();
  readonly #used = new Set<string>();

  /** `noun` is what its error calls the names. */
  constructor(globs: readonly string[], noun: "topic" | "recording" | "metadata" = "topic") {
    this.#noun = noun;
    this.#globs = globs;
  }

  /** A leading slash makes no difference. It remembers which globs have matched, for `checkAllMatched`. */
  matches(name: string): boolean {
    const fitting = this.#globs.filter(
      (glob) => fitsGlob(glob, name) || fitsGlob(withoutLeadingSlash(glob), withoutLeadingSlash(name)),
    );
    this.#seen.add(name);
    for (const glob of fitting) this.#used.add(glob);
    return fitting.length > 0;
  }

  /** Throws if a glob has matched no name so far. */
  checkAllMatched(): void {
    const unused = this.#globs.find((glob) => !this.#used.has(glob));
    if (unused === undefined) return;
    const nearest = nearestNames(unused, [...this.#seen]);
    throw new PjError(
      `unknown-${this.#noun}`,
      `no ${this.#noun} matches "${unused}"; ${nearest.length > 0 ? `the nearest are ${listNames(nearest)}` : "there are none"}`,
    );
  }
}
