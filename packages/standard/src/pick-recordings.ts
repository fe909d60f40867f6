import { GlobFilter } from "@pj/runtime/internal/glob-filter";

/** The recordings whose names match a glob; with no globs, all. Throws if a glob matches none. */
export function pickRecordings<T extends { readonly name: string }>(
  all: readonly T[],
  globs?: readonly string[],
): readonly T[] {
  if (!globs) return all;
  const filter = new GlobFilter(globs, "recording");
  const picked = all.filter(({ name }) => filter.matches(name));
  filter.checkAllMatched();
  return picked;
}
