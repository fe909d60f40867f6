// Searches an archive: rules out what the catalog can, and has the rest scanned.
import { ok, type Problem, type Result } from "@pj/base";
import type { Archive, ArchivedRecording } from "../archive.js";
import { attempt } from "../attempt.js";
import type { ObjectTopicDescription } from "../read/objects.js";
import { CatalogView } from "./catalog-view.js";
import { joinStretches, NO_MATCH, type Stretch } from "./evaluate.js";
import { type Outcome, failureOf } from "./outcome.js";
import { taskOf } from "./plan-scan.js";
import type { Query } from "./query.js";
import { scan, type ScanReply, type ScanTask } from "./scan.js";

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

async function search(archive: Archive, query: Query, options: ScanOptions): Promise<Outcome[]> {
  const view = await CatalogView.open(archive, query, options.wantsTopic);
  const outcomes: Outcome[] = [];
  const plans = new Map<number, (ScanTask | undefined)[]>();
  for (const { id, name: recording } of options.recordings ?? archive.recordings) {
    const { scan: left, missing, failure, isPruned, unjudged } = await view.plan(query, id);
    const tasks = left?.pieces.map(async (piece) => piece && taskOf(query, piece, left.series, left.setting));
    if (tasks) plans.set(outcomes.length, await Promise.all(tasks));
    outcomes.push({ recording, missing, failure, isPruned, unjudged });
  }

  const queue = [...plans.values()].flat().filter((task) => task !== undefined);
  const doer = options.delegate?.(queue) ?? {
    concurrency: LOCAL_CONCURRENCY,
    scan: (task) => scan(query, archive.catalog.files, task),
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
