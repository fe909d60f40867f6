// Decides from a request which topics to decode. It tries the fewest, and loads all if those cannot settle every path.
import { PjError } from "@pj/base";
import { type Dataset, type GlobFilter, type Recording, type Runtime, spellsOutTopic } from "@pj/runtime";
import { type Loaded, loadRecordings, type LoadRecordingsOptions } from "./load-recordings.js";

/** Which part of some recordings is wanted. A load may give more. */
export interface LoadRequest {
  readonly topics?: GlobFilter | undefined;
  /** The paths of the stored series to show. With neither these nor `topics`, all are wanted. */
  readonly shownPaths: readonly string[] | undefined;
  /** The paths that derived series read. */
  readonly inputPaths?: readonly string[];
  /** Whether something counts from the start of the data, which is that of all its topics. */
  readonly needsStart: boolean;
}

/** Whether a request names a topic, by a glob or by spelling it out in a path. */
export function namesTopic({ topics, shownPaths = [], inputPaths = [] }: LoadRequest, topic: string): boolean {
  return topics?.matches(topic) === true || [...shownPaths, ...inputPaths].some((path) => spellsOutTopic(path, topic));
}

/**
 * Whether a path is the exact name of a loaded series. An exact match wins over every ending, so no topic that has not
 * been loaded could change what it means.
 */
function isSettled(runtime: Runtime, path: string): boolean {
  try {
    return runtime.resolve(path).every(({ topic, field }) => `:${path}`.endsWith(`:${topic}/${field.path}`));
  } catch (thrown) {
    // Loading more would only make an ambiguous path more so.
    if (thrown instanceof PjError) return thrown.code === "ambiguous-series";
    throw thrown;
  }
}

/** Whether a path fits no loaded series. */
function isUnknown(runtime: Runtime, path: string): boolean {
  try {
    return runtime.resolve(path).length === 0;
  } catch (thrown) {
    if (thrown instanceof PjError) return thrown.code === "unknown-series";
    throw thrown;
  }
}

/** Removes the topics that a request does not name, unless a definition reads one of them by a short path. */
export function removeUnnamed(runtime: Runtime, datasets: readonly Dataset[], request: LoadRequest): void {
  const readsOther = (path: string): boolean => {
    try {
      return runtime.resolve(path).some(({ topic }) => !namesTopic(request, topic));
    } catch {
      // It may well name one series among fewer topics, and else its derivation will say what is wrong.
      return false;
    }
  };
  if (request.inputPaths?.some(readsOther)) return;
  for (const dataset of runtime.datasets.filter((each) => datasets.includes(each)))
    runtime.removeTopics(dataset, (topic) => !namesTopic(request, topic));
}

/** Loads what a request needs. `isPartial` tells whether any topic was left out. */
export async function loadNeeded(
  runtime: Runtime,
  recordings: readonly Recording[],
  request: LoadRequest,
  options: LoadRecordingsOptions,
): Promise<Loaded & { readonly isPartial: boolean }> {
  const { topics, shownPaths, inputPaths = [], needsStart } = request;
  const paths = [...(shownPaths ?? []), ...inputPaths];
  if (topics ?? (shownPaths && !needsStart && paths.every((path) => path.includes("/")))) {
    let isPartial = false;
    const loaded = await loadRecordings(runtime, recordings, options, (topic) => {
      const isNamed = namesTopic(request, topic);
      isPartial ||= !isNamed;
      return isNamed;
    });
    // A definition may read, by a short path, a topic that is not to be shown.
    const isEnough = (): boolean =>
      topics ? !inputPaths.some((path) => isUnknown(runtime, path)) : paths.every((path) => isSettled(runtime, path));
    if (!isPartial || isEnough()) return { ...loaded, isPartial };
    for (const dataset of loaded.datasets) runtime.remove(dataset);
  }
  return { ...(await loadRecordings(runtime, recordings, options, () => true)), isPartial: false };
}
