// Gives the recordings of several inputs the names that every command, search and page knows them by.
import { GlobFilter } from "@pj/runtime";

/** The number of the run that a glob such as `log.csv#2` picks of the recording with this name. */
function runsNamed(glob: string, name: string): number[] {
  const [, stem, run] = /^(.*)#([1-9]\d*)$/s.exec(glob) ?? [];
  return stem === name ? [Number(run)] : [];
}

/**
 * The recordings whose names match a glob; with no globs, all. Throws if a glob matches none. First, a name that is
 * taken gets a suffix. A wildcard sees through that, so that `*.csv` does not pass over `run.csv_2`. A file's restarts
 * are not known until it is read, so `run.csv#2` picks that file and gives it `runs`.
 */
export function pickRecordings<T extends { readonly name: string; readonly archived?: unknown }>(
  all: readonly T[],
  globs?: readonly string[],
): readonly (T & { readonly runs?: readonly number[] })[] {
  const taken = new Set<string>();
  const named = all.map((each) => {
    let { name } = each;
    for (let suffix = 2; taken.has(name); suffix++) name = `${each.name}_${suffix}`;
    taken.add(name);
    return name === each.name ? each : { ...each, name };
  });
  if (!globs) return named;
  // In an archive each run is a recording of its own.
  const files = named.filter(({ archived }) => !archived);
  const ofRuns = globs.filter((glob) => !taken.has(glob) && files.some(({ name }) => runsNamed(glob, name).length > 0));
  const filter = new GlobFilter(
    globs.filter((glob) => !ofRuns.includes(glob)),
    "recording",
  );
  const wildcards = new GlobFilter(globs.filter((glob) => /[*?]/.test(glob)));
  const picked = named.flatMap((each, i) => {
    if (filter.matches(each.name) || wildcards.matches(all[i]!.name)) return [each];
    const runs = ofRuns.flatMap((glob) => runsNamed(glob, each.name));
    return runs.length > 0 ? [{ ...each, runs }] : [];
  });
  filter.checkAllMatched();
  return picked;
}
