import { fail, ok, type Problem, type Range, type Result, type Timestamp, type Warning, WarningLog } from "@pj/base";
import { problemOf } from "@pj/base/internal/problem-of";
import { listNames, nearestNames } from "@pj/derived/internal/paths";

/** What a search found in one recording. It is plain data. */
export interface Outcome {
  readonly recording: string;
  /** The paths that it lacks. Absent if it could not be read far enough to tell. */
  readonly missing?: readonly string[];
  /** Whether the catalog was enough to rule it out. */
  readonly isPruned?: boolean;
  readonly intervals?: readonly Range<Timestamp>[];
  readonly failure?: Problem | undefined;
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

async function unknownPath(path: string, listPaths: () => Promise<Iterable<string>>): Promise<Result<never>> {
  const isKey = path.startsWith(".");
  const nearest = nearestNames(
    path,
    [...new Set(await listPaths())].filter((known) => known.startsWith(".") === isKey),
  );
  const hint = nearest.length > 0 ? `the nearest are ${listNames(nearest)}` : "there are none";
  return fail("unknown-series", `no recording has the ${isKey ? "metadata" : "series"} "${path}"; ${hint}`);
}

/**
 * Puts outcomes together. It fails if no recording has some path, and `listPaths` then gives those that exist, with a
 * dot before each metadata key.
 */
export async function summariseSearch(
  outcomes: readonly Outcome[],
  listPaths: () => Promise<Iterable<string>>,
): Promise<Result<Omit<SearchResult, "bytesRead">>> {
  const lacks = outcomes.map(({ missing }) => missing).filter((missing) => missing !== undefined);
  const unknown = lacks[0]?.find((path) => lacks.every((missing) => missing.includes(path)));
  if (unknown !== undefined) return unknownPath(unknown, listPaths);

  const scanned = outcomes.filter(({ isPruned }) => !isPruned);
  const log = new WarningLog();
  const lacking = lacks.filter((missing) => missing.length > 0).length;
  if (lacking > 0 && lacking === lacks.length)
    log.add(
      "unknown-series",
      `no one recording has all of ${listNames([...new Set(lacks.flat())])}, so none can match`,
    );
  for (const { recording, warnings = [] } of scanned)
    for (const { code, message, count } of warnings) log.add(code, `${recording}: ${message}`, count);
  return ok({
    recordings: outcomes.length,
    pruned: outcomes.length - scanned.length,
    lacking,
    failed: outcomes.filter(({ failure }) => failure).map(({ recording, failure }) => ({ recording, ...failure! })),
    matches: scanned.flatMap(({ recording, intervals = [] }) =>
      intervals.map(({ min, max }) => ({ recording, from: min, to: max })),
    ),
    warnings: log.list(),
  });
}
