/** Keeps the topics of an object store, and hands out ids that are never used again. */
import { type DatasetId, IdSequence, type ObjectTopicId, type Uid } from "@pj/base";
import { type ObjectTopicOptions, Topic } from "./topic.js";

/** A store's topics, by id and by name. */
export class Catalog {
  /** For the entries of all its topics. */
  readonly uids: IdSequence<Uid> = new IdSequence();
  readonly #ids = new IdSequence<ObjectTopicId>();
  readonly #usedIds = new Set<ObjectTopicId>();
  readonly #byId = new Map<ObjectTopicId, Topic>();
  readonly #byName = new Map<string, Topic>();

  get(id: ObjectTopicId): Topic | undefined {
    return this.#byId.get(id);
  }

  find(dataset: DatasetId, name: string): Topic | undefined {
    return this.#byName.get(`${dataset}:${name}`);
  }

  list(dataset?: DatasetId): Topic[] {
    return [...this.#byId.values()].filter((topic) => dataset === undefined || topic.dataset === dataset);
  }

  isFree(id: ObjectTopicId): boolean {
    return Number.isSafeInteger(id) && id >= 1 && !this.#usedIds.has(id);
  }

  /** The name, and the id if one is given, must be free. */
  add(dataset: DatasetId, options: ObjectTopicOptions): Topic {
    const topic = new Topic(options.id ?? this.#ids.next(), dataset, options);
    this.#ids.skipPast(topic.id);
    this.#usedIds.add(topic.id);
    this.#byId.set(topic.id, topic);
    this.#byName.set(`${dataset}:${topic.name}`, topic);
    return topic;
  }

  remove(topic: Topic): void {
    this.#byId.delete(topic.id);
    this.#byName.delete(`${topic.dataset}:${topic.name}`);
  }
}
