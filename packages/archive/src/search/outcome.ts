// What a search finds in each recording, and the result that those add up to.
import {
  fail,
  ok,
  type Problem,
  problemOf,
  type Range,
  type Result,
  type Timestamp,
  type Warning,
  WarningLog,
} from "@pj/base";
import { listNames, nearestNames } from "@pj/derived/internal/parts";

/** What a search found in one recording. It is plain data. */
export interface Outcome {
  readonly recording: string;
  /** The paths that it lacks. Absent if it could not be read far enough to tell. */
  readonly missing?: readonly string[];
  /** Whether the catalog was enough to rule it out. */
  readonly isPruned?: boolean;
  readonly intervals?: readonly Range<Timestamp>[];
  readonly failure?: Problem | undefined;
  /** Why it gave the condition nothing to judge, although it has the series and could be read. */
  readonly unjudged?: Problem | undefined;
  readonly warnings?: readonly Warning[];
}

/** A run of rows in which the condition holds, by its first and last sample in stored time. */
export interface Match {
  readonly recording: string;
  readonly from: Timestamp;
  readonly to: Timestamp;
}

/** A recording that a batch had to leave out, and why. */
export interface FailedRecording extends Problem {
  readonly recording: string;
}

/** The answer to a search. */
export interface SearchResult {
  readonly recordings: number;
  /** How many were ruled out with none of their rows read. */
  readonly pruned: number;
  /** How many lack a series or a key that the query names. They do not match. */
  readonly lacking: number;
  /** Those that could not be read, or whose types or names the query does not suit. */
  readonly failed: readonly FailedRecording[];
  /**
   * Every recording of which the search cannot say that the condition does not hold: those that failed, lack a name
   * (`unknown-series`), have only NaN or blanks (`no-values`) or have no row in the range (`no-rows`).
   */
  readonly unjudged: readonly FailedRecording[];
  /** In order of recording, and then of time. */
  readonly matches: readonly Match[];
  readonly warnings: readonly Warning[];
  /** Of an archive, all that has been read since it was opened. */
  readonly bytesRead: number;
}

/** Whatever was thrown, as a recording's failure. */
export function failureOf(thrown: unknown): Problem {
  return problemOf(thrown, "read-failed");
}

/** `hint` is added to the reason of a recording that lacks a path. */
function unjudgedOf({ recording, failure, missing = [], unjudged }: Outcome, hint: string): FailedRecording[] {
  const lack = { code: "unknown-series", message: `it lacks ${listNames(missing)}${hint}` };
  const problem = failure ?? (missing.length > 0 ? lack : unjudged);
  return problem ? [{ recording, ...problem }] : [];
}

function hintFor(path: string, known: Iterable<string>): string {
  const nearest = nearestNames(
    path,
    [...new Set(known)].filter((each) => each.startsWith(".") === path.startsWith(".")),
  );
  return nearest.length > 0 ? `; the nearest are ${listNames(nearest)}` : "; there are none";
}

/**
 * Puts outcomes together. Unless `allowUnknown` is set, it fails if no recording has some path. `listPaths` gives those
 * that exist, with a dot before each metadata key.
 */
export async function summariseSearch(
  outcomes: readonly Outcome[],
  listPaths: () => Promise<Iterable<string>>,
  allowUnknown = false,
): Promise<Result<Omit<SearchResult, "bytesRead">>> {
  const lacks = outcomes.map(({ missing }) => missing).filter((missing) => missing !== undefined);
  const unknown = lacks[0]?.find((path) => lacks.every((missing) => missing.includes(path)));
  const hint = unknown === undefined ? "" : hintFor(unknown, await listPaths());
  if (unknown !== undefined && !allowUnknown) {
    const kind = unknown.startsWith(".") ? "metadata" : "series";
    return fail("unknown-series", `no recording has the ${kind} "${unknown}"${hint}`);
  }

  const scanned = outcomes.filter(({ isPruned }) => !isPruned);
  const log = new WarningLog();
  const lacking = lacks.filter((missing) => missing.length > 0).length;
  if (unknown === undefined && lacking > 0 && lacking === lacks.length)
    log.add(
      "unknown-series",
      `no one recording has all of ${listNames([...new Set(lacks.flat())])}, so none can match`,
    );
  for (const { recording, warnings = [] } of scanned) log.addAll(warnings, recording);
  return ok({
    recordings: outcomes.length,
    pruned: outcomes.length - scanned.length,
    lacking,
    failed: outcomes.filter(({ failure }) => failure).map(({ recording, failure }) => ({ recording, ...failure! })),
    unjudged: outcomes.flatMap((outcome) => unjudgedOf(outcome, hint)),
    matches: scanned.flatMap(({ recording, intervals = [] }) =>
      intervals.map(({ min, max }) => ({ recording, from: min, to: max })),
    ),
    warnings: log.list(),
  });
}
