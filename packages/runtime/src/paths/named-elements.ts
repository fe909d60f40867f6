/** Makes a field of each element past the array limit that a path has named, and keeps it up with its arrays. */
import {
  type DatasetId,
  fail,
  messageOf,
  NO_UID,
  type ObjectTopicId,
  OK,
  PjError,
  type Result,
  type Uid,
  unwrap,
} from "@pj/base";
import type { ObjectEntry } from "@pj/object-store";
import type { DatasetList } from "../dataset-list.js";
import type { Stores } from "../stores.js";
import { ElementColumns } from "./element-columns.js";
import { elementNamed, type LongArray, longArrayOf, mayNameElement } from "./long-array.js";

/** The elements that are named in one object topic. */
interface Wanted {
  readonly array: LongArray;
  /** By the path of its field, the last object that an element has been read from. */
  readonly cursors: Map<string, Uid>;
}

/** The arrays that some elements have not been read from. */
interface Work {
  readonly wanted: Wanted;
  readonly paths: readonly string[];
  readonly entries: readonly ObjectEntry[];
  readonly cursor: Uid;
  readonly columns: ElementColumns;
}

/** The paths with an index that a runtime has been asked for. They hold for every dataset, also for those to come. */
export class NamedElements {
  readonly #stores: Stores;
  readonly #datasets: DatasetList;
  readonly #paths = new Set<string>();
  #wanted = new Map<ObjectTopicId, Wanted | undefined>();
  #addedFieldCount = 0;

  constructor(stores: Stores, datasets: DatasetList) {
    this.#stores = stores;
    this.#datasets = datasets;
  }

  /** Gives a path its field at once, if it names such an element. Fails if that takes reading a file. */
  name(path: string): Result {
    if (!mayNameElement(path)) return OK;
    this.#add([path]);
    for (const wanted of this.#list()) {
      const field = elementNamed(wanted.array, path);
      if (field === undefined || wanted.cursors.get(field) !== NO_UID) continue;
      const work = this.#plan(wanted, [field]);
      if (!work || this.#doInMemory(work)) continue;
      const remedy = `call \`await runtime.fetch(["${path}"])\` first`;
      return fail("not-fetched", `"${path}" lies past the array limit, and is still in its file; ${remedy}`);
    }
    return OK;
  }

  /** Reads every named element that is not up to date, from the files where need be. Tells whether there was any. */
  async fetch(signal?: AbortSignal): Promise<boolean> {
    let hasRead = false;
    for (const wanted of this.#list()) {
      const work = this.#plan(wanted);
      hasRead ||= work !== undefined;
      if (!work || this.#doInMemory(work)) continue;
      for (const entry of work.entries) {
        if (signal?.aborted) throw new PjError("cancelled", "the reading of array elements was cancelled");
        const payload = await entry.read();
        this.#read(work, entry, () => unwrap(payload));
      }
      // Its dataset may have been removed, reloaded or merged meanwhile.
      const first = this.#stores.objects.entryByUid(wanted.array.id, work.entries[0]!.uid);
      if (first.ok && first.value) this.#write(work, true);
    }
    return hasRead;
  }

  /** Names paths without reading anything. */
  add(paths: readonly string[]): void {
    this.#add(paths.filter(mayNameElement));
  }

  /** To be called after a merge, which moves arrays and their rows, with the elements that those have, to other topics. */
  forgetArrays(): void {
    const before = [...this.#wanted.values()].flatMap((wanted) => [...(wanted?.cursors ?? [])]);
    const unread = new Set(before.filter(([, cursor]) => cursor === NO_UID).map(([field]) => field));
    this.#wanted.clear();
    for (const { array, cursors } of this.#list()) {
      const { cursor } = unwrap(this.#stores.objects.drainNewSince(array.id, NO_UID));
      for (const field of cursors.keys())
        if (!unread.has(field) && before.some(([known]) => known === field)) cursors.set(field, cursor);
    }
  }

  /** Catches up with a live dataset, right after a commit. Tells whether it has gained a field. */
  follow(dataset: DatasetId): boolean {
    const fieldCount = this.#addedFieldCount;
    for (const wanted of this.#list()) {
      const work = wanted.array.dataset === dataset ? this.#plan(wanted) : undefined;
      if (work) this.#doInMemory(work, true);
    }
    return this.#addedFieldCount > fieldCount;
  }

  #add(paths: readonly string[]): void {
    const added = paths.filter((path) => !this.#paths.has(path));
    for (const path of added) this.#paths.add(path);
    for (const wanted of this.#wanted.values()) if (wanted) want(wanted, added);
  }

  /** The object topics in which something is named. It looks at those that are new, and forgets those that have gone. */
  #list(): Wanted[] {
    if (this.#paths.size === 0) return [];
    const { objects, reader } = this.#stores;
    const known = this.#wanted;
    const topics = this.#datasets.all.flatMap(({ id }) => objects.listTopics(id));
    this.#wanted = new Map(
      topics.map((info) => {
        if (known.has(info.id)) return [info.id, known.get(info.id)];
        const array = longArrayOf(info, reader);
        return [info.id, array && want({ array, cursors: new Map() }, this.#paths)];
      }),
    );
    return [...this.#wanted.values()].filter((wanted): wanted is Wanted => Boolean(wanted?.cursors.size));
  }

  #plan(wanted: Wanted, fields: readonly string[] = [...wanted.cursors.keys()]): Work | undefined {
    const { objects, reader } = this.#stores;
    const { array, cursors } = wanted;
    const topic = reader.findTopic(array.dataset, array.topic);
    const lazy = this.#datasets.all.find(({ id }) => id === array.dataset)?.lazy;
    if (lazy?.has(array.topic) === false) return undefined;
    const oldest = fields.map((field) => cursors.get(field)!).reduce((a, b) => (a < b ? a : b));
    const drained = objects.drainNewSince(array.id, oldest);
    if (!topic || !drained.ok || drained.value.entries.length === 0) return undefined;
    const { cursor } = drained.value;
    const times = BigInt64Array.from(drained.value.entries, ({ time }) => time).sort();
    // Older arrays of the same times are read again, as pairing arrays with rows takes all of one time.
    const entries = unwrap(objects.entriesInRange(array.id, { min: times[0]!, max: times.at(-1)! }));
    const paths = fields.filter((field) => cursors.get(field)! < cursor);
    const metadata = unwrap(reader.getMetadata(topic.id));
    const columns = new ElementColumns(this.#stores, array, metadata, paths, new Set(cursors.keys()));
    return { wanted, paths, entries, cursor, columns };
  }

  /** Does the work if no payload has to be fetched, and tells whether that was so. */
  #doInMemory(work: Work, isCommitted = false): boolean {
    if (work.entries.some(({ bytes }) => bytes === undefined)) return false;
    for (const entry of work.entries) this.#read(work, entry, () => entry.bytes!);
    const dataset = this.#datasets.all.find(({ id }) => id === work.wanted.array.dataset)!;
    // Between two commits a live dataset has arrays whose rows are not there yet, so `follow` must read them again.
    this.#write(work, isCommitted || ![...this.#datasets.live].some((store) => store.isWriting(dataset)));
    return true;
  }

  #read({ columns, wanted: { array } }: Work, { time }: ObjectEntry, payload: () => Uint8Array): void {
    try {
      columns.read(time, payload());
    } catch (thrown) {
      this.#warn(array, "bad-message", `"${array.topic}/${array.field}" could not be read whole: ${messageOf(thrown)}`);
    }
  }

  #write({ wanted: { array, cursors }, paths, cursor, columns }: Work, isFinal: boolean): void {
    const added = columns.write();
    this.#addedFieldCount += added.length;
    if (isFinal) for (const path of paths) cursors.set(path, cursor);
    for (const { path, type } of added.filter((field) => !cursors.has(field.path)))
      this.#warn(array, "type-changed", `an element also has ${type} values; those are in "${path}"`);
  }

  #warn(array: LongArray, code: string, message: string): void {
    this.#datasets.all.find(({ id }) => id === array.dataset)?.reports[0]?.warnings.add(code, message);
  }
}

function want(wanted: Wanted, paths: Iterable<string>): Wanted {
  for (const path of paths) {
    const field = elementNamed(wanted.array, path);
    if (field !== undefined && !wanted.cursors.has(field)) wanted.cursors.set(field, NO_UID);
  }
  return wanted;
}
