/** A number that the type checker keeps apart from ids of other kinds. */
export type Id<Kind extends string> = number & { readonly __kind: Kind };

/** Names a dataset within an engine. Starts at 1. */
export type DatasetId = Id<"dataset">;
/** Names a topic within an engine. Starts at 1. */
export type TopicId = Id<"topic">;
/** Names a field within its topic. Starts at 0. */
export type FieldId = Id<"field">;
/** Names a schema within a type registry. Starts at 1; 0 means schemaless. */
export type SchemaId = Id<"schema">;
/** Names a time domain within an engine. Starts at 1. */
export type TimeDomainId = Id<"time-domain">;
/** Names a sealed chunk. Starts at 1; 0 means rows that are not sealed yet. */
export type ChunkId = Id<"chunk">;
/** Names a node of a derived engine. Starts at 1. */
export type NodeId = Id<"node">;
/** Names a topic within an object store. Starts at 1. */
export type ObjectTopicId = Id<"object-topic">;
/** Names an arrival. Later arrivals have higher uids; 0 means none. */
export type Uid = Id<"uid">;

/** The uid that names nothing, and comes before every other. */
export const NO_UID = 0 as Uid;

/** Hands out ids in rising order from 1, and never the same one twice. */
export class IdSequence<T extends Id<string> = Uid> {
  #last = 0;

  /** An id that it has never given before. */
  next(): T {
    return ++this.#last as T;
  }

  /** Makes sure that an id chosen elsewhere is not handed out. */
  skipPast(id: T): void {
    this.#last = Math.max(this.#last, id);
  }
}
