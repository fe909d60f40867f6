/** The object topics that hold arrays past the array limit, from which a runtime reads any element that is named. */
import {
  DEFAULT_ARRAY_LIMIT,
  type ObjectMetadata,
  type ObjectTopicId,
  type ObjectWriteView,
  type ReportView,
  type Timestamp,
  unwrap,
} from "@pj/base";
import type { FixedType } from "../bytes/values.js";

/** The metadata of a topic whose payloads are arrays. */
export type ArrayMetadata = {
  readonly kind: "array";
  /** The topic of rows that the arrays are from. Each array has the time of its row. */
  readonly topic: string;
  readonly field: string;
  /** How many of the first elements are fields of that topic. */
  readonly arrayLimit: number;
  /** Absent if the payloads are those of an `ArrayPacker`. */
  readonly elementType?: FixedType;
};

/** Whether a topic's metadata describes arrays. */
export function isArrayMetadata(metadata: ObjectMetadata): metadata is ArrayMetadata {
  return metadata["kind"] === "array" && typeof metadata["topic"] === "string" && typeof metadata["field"] === "string";
}

/** The part of a source's or a parser's view that arrays are kept through. */
export type ArrayView = Pick<ObjectWriteView, "ensureObjectTopic" | "pushOwned"> & Pick<ReportView, "warn">;

/**
 * Keeps the long arrays of one topic. Where one lies within another, only the outer is to be kept. The methods throw a
 * `PjError` if the view refuses.
 */
export class ArrayTopics {
  readonly #view: ArrayView;
  readonly #topic: string;
  readonly #arrayLimit: number;
  /** Any number of rows may show one entry of a dictionary, which is copied once. */
  readonly #copies = new WeakMap<Uint8Array, Uint8Array>();
  readonly #known = new Map<string, { warning: string; ids: Partial<Record<FixedType | "", ObjectTopicId>> }>();

  /** `topic` names the topic of the rows, and `arrayLimit` is the load option. */
  constructor(view: ArrayView, topic: string, arrayLimit: number = DEFAULT_ARRAY_LIMIT) {
    this.#view = view;
    this.#topic = topic;
    this.#arrayLimit = arrayLimit;
  }

  /** Keeps the array that a row has at `field`: its little-endian elements, or without a type an `ArrayPacker`'s bytes. */
  keep(field: string, time: Timestamp, payload: Uint8Array, elementType?: FixedType): void {
    unwrap(this.#view.pushOwned(this.next(field, elementType), time, payload));
  }

  /** Keeps a copy of the byte string that a row has at `field`. None of its bytes is a field until it is named. */
  keepBytes(field: string, time: Timestamp, bytes: Uint8Array): void {
    const topic = unwrap(this.#view.ensureObjectTopic(`${this.#topic}/${field}`, { kind: "bytes", field }));
    const copy = this.#copies.get(bytes) ?? new Uint8Array(bytes);
    this.#copies.set(bytes, copy);
    unwrap(this.#view.pushOwned(topic, time, copy));
  }

  /** Counts one more array as `array-clamped`, and gives the topic that the caller must push it to. */
  next(field: string, elementType?: FixedType): ObjectTopicId {
    const [topic, arrayLimit] = [this.#topic, this.#arrayLimit];
    let known = this.#known.get(field);
    if (!known) {
      const listed = `only the first ${arrayLimit} elements of "${topic}/${field}" are listed and exported`;
      const remedy = `name a later one, such as "${field}[${arrayLimit}]", to get it, or raise \`arrayLimit\``;
      this.#known.set(field, (known = { warning: `${listed}; ${remedy}`, ids: {} }));
    }
    this.#view.warn("array-clamped", known.warning);
    // The type is in the name, as a topic keeps its first metadata and a later schema may differ.
    return (known.ids[elementType ?? ""] ??= unwrap(
      this.#view.ensureObjectTopic(`${topic}/${field}[${elementType ?? ""}]`, {
        kind: "array",
        topic,
        field,
        arrayLimit,
        ...(elementType && { elementType }),
      }),
    ));
  }
}
