// Searches an archive: rules out what the catalog can, and has the rest scanned.
import { ok, type Problem, type Result, type Value } from "@pj/base";
import type { Archive, ArchivedRecording } from "../archive.js";
import { attempt } from "../attempt.js";
import { encodeValue } from "../format/tables.js";
import type { ObjectTopicDescription } from "../read/objects.js";
import { bind, type Binding } from "./bind.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { evaluate, joinStretches, NO_MATCH, type Setting, type Stretch } from "./evaluate.js";
import { type Outcome, failureOf } from "./outcome.js";
import { isOutOfRange, planPieces, readsQuoted, taskOf } from "./plan-scan.js";
import type { Query } from "./query.js";
import { scan, type ScanReply, type ScanTask } from "./scan.js";
import { OUT_OF_RANGE } from "./unjudged.js";

/** Which part of an archive to search, and how. */
export interface ScanOptions {
  /** Default: all. */
  readonly recordings?: readonly Pick<ArchivedRecording, "id" | "name">[] | undefined;
  readonly wantsTopic?: ((name: string) => boolean) | undefined;
  /** Sees all the tasks, and may give a way to do them elsewhere, with how many to hand it at once. */
  readonly delegate?: ((tasks: readonly ScanTask[]) => Delegate | undefined) | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Does tasks, as by handing each to a worker's `Scanner`. */
export interface Delegate {
  readonly concurrency: number;
  scan(task: ScanTask): Promise<ScanReply>;
}

/** Tasks in flight on one thread, so that waiting for some bytes overlaps with decoding others. */
const LOCAL_CONCURRENCY = 6;

/** Equal for all recordings that a query suits or fails alike. A transform may also refuse a parameter for its value. */
function signatureOf({ isStateless }: Query, { series, metadata }: Binding<Candidate>): string {
  let signature = series[0]?.type ?? "";
  for (let i = 1; i < series.length; i++) signature += ` ${series[i]!.type}`;
  if (metadata.size === 0) return signature;
  return (
    signature + JSON.stringify([...metadata.values()].map((value) => (isStateless ? typeof value : encodeValue(value))))
  );
}

/** Runs a query on no rows, to find if it suits a recording, so that pruning hides no failure. */
function checkTypes(query: Query, series: readonly Candidate[], setting: Setting): Promise<Problem | undefined> {
  const fields = series.map(({ type }, i) => ({ path: query.seriesPaths[i]!, type }));
  return evaluate(query, setting, [{ fields, batches: [] }]).then(() => undefined, failureOf);
}

async function runAll(
  tasks: readonly ScanTask[],
  doer: Delegate,
  options: ScanOptions,
): Promise<Map<ScanTask, Stretch | Problem>> {
  const replies = new Map<ScanTask, Stretch | Problem>();
  const queue = tasks.values();
  const takeTasks = async (): Promise<void> => {
    for (const task of queue) {
      options.signal?.throwIfAborted();
      replies.set(task, await doer.scan(task).catch(failureOf));
      options.onProgress?.(replies.size, tasks.length);
    }
  };
  await Promise.all(Array.from({ length: doer.concurrency }, takeTasks));
  return replies;
}

function withReplies(outcome: Outcome, replies: readonly (Stretch | Problem)[]): Outcome {
  const failure = replies.find((reply) => "code" in reply);
  if (failure) return { ...outcome, failure };
  const stretches = replies as Stretch[];
  const warnings = stretches.flatMap((stretch) => stretch.warnings);
  return { ...outcome, intervals: joinStretches(stretches), warnings, unjudged: stretches[0]!.unjudged };
}

async function search({ catalog, recordings: all }: Archive, query: Query, options: ScanOptions): Promise<Outcome[]> {
  const candidates = await findCandidates(catalog, query.seriesPaths, options.wantsTopic ?? (() => true));
  const metadata = new Map<string, Map<number, Value>>();
  for (const path of query.metadataPaths) metadata.set(path.slice(1), await catalog.metadataValues(path.slice(1)));
  const times = query.needsTimes ? await catalog.times() : [];
  const checked = new Map<string, Problem | undefined>();

  const outcomes: Outcome[] = [];
  const plans = new Map<number, (ScanTask | undefined)[]>();
  for (const { id, name: recording } of options.recordings ?? all) {
    const binding = bind(query, candidates.get(id) ?? [], (key) => metadata.get(key)!.get(id));
    const { series, missing, problem } = binding;
    if (missing.length > 0 || problem) {
      outcomes.push({ recording, missing, failure: problem, isPruned: !problem });
      continue;
    }
    const setting = { metadata: binding.metadata, range: query.rangeFrom(times[id]?.start), span: times[id]?.span };
    const signature = signatureOf(query, binding);
    const isQuoted = readsQuoted(query, series);
    if (!checked.has(signature))
      checked.set(signature, isQuoted ? undefined : await checkTypes(query, series, setting));
    const failure = checked.get(signature);
    if (!failure && !isQuoted && isOutOfRange(query, series, setting)) {
      outcomes.push({ recording, missing, isPruned: true, unjudged: OUT_OF_RANGE });
      continue;
    }
    const pieces = failure ? [] : planPieces(query, series, setting);
    const isScanned = pieces.some(Boolean);
    if (isScanned)
      plans.set(
        outcomes.length,
        await Promise.all(pieces.map(async (piece) => piece && taskOf(query, piece, series, setting))),
      );
    outcomes.push({ recording, missing, failure, isPruned: !failure && !isScanned });
  }

  const queue = [...plans.values()].flat().filter((task) => task !== undefined);
  const doer = options.delegate?.(queue) ?? {
    concurrency: LOCAL_CONCURRENCY,
    scan: (task) => scan(query, catalog.files, task),
  };
  const replies = await runAll(queue, doer, options);
  for (const [i, tasks] of plans)
    outcomes[i] = withReplies(
      outcomes[i]!,
      tasks.map((task) => (task ? replies.get(task)! : NO_MATCH)),
    );
  return outcomes;
}

/**
 * Gives an outcome for each recording, in order, for `summariseSearch`. It scans only what the catalog cannot rule out.
 * It fails if the catalog cannot be read; damage to a segment fails only the recordings that it touches.
 */
export function scanArchive(archive: Archive, query: Query, options: ScanOptions = {}): Promise<Result<Outcome[]>> {
  return attempt(async () => ok(await search(archive, query, options)));
}

/** Every series and metadata key of an archive, as paths. A table's fields come without its topic. */
export async function listArchivePaths({ catalog }: Archive): Promise<string[]> {
  const series = catalog.manifest.schemas.flatMap(({ topic, fields }) =>
    fields.map(({ path }) => (topic === null ? path : `${topic}/${path}`)),
  );
  return [...series, ...Array.from(await catalog.metadataKeys(), (key) => `.${key}`)];
}

/** A recording's topics of objects. Unlike a whole description, it reads nothing of an archive that has none. */
export async function listObjectTopics(
  { catalog }: Archive,
  id: number,
  wantsTopic: (name: string) => boolean,
): Promise<ObjectTopicDescription[]> {
  return (await catalog.objectsOf(id, wantsTopic)).map(({ description }) => description);
}
