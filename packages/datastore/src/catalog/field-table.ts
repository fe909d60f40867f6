/** Finds a topic's fields by id and by path, and checks new ones against types and limits. */
import {
  fail,
  type Failure,
  type Field,
  type FieldHandle,
  type FieldId,
  type FieldSpec,
  LIMITS,
  OK,
  ok,
  type Result,
  type TopicId,
} from "@pj/base";
import { checkField, repeatedField } from "@pj/base/internal/host-rules";

/** What V8 spends on a field beside its path: the object, and its places in the two tables. */
const FIELD_BYTES = 130;

/** The fields of one topic. An id is never given to another field. */
export class FieldTable {
  /** Whether chunks may hold columns whose ids name no field here, and could name another elsewhere. */
  hasRemovals = false;
  readonly #topic: TopicId;
  readonly #topicName: string;
  readonly #byId: (Field | undefined)[] = [];
  readonly #byPath = new Map<string, Field>();
  #listed: readonly Field[] | undefined;
  #lastResolved: readonly Field[] = [];

  constructor(topic: TopicId, topicName: string) {
    this.#topic = topic;
    this.#topicName = topicName;
  }

  get byteLength(): number {
    return this.list().reduce((sum, { path }) => sum + FIELD_BYTES + path.length, 0);
  }

  /** In order of id. The array never changes. */
  list(): readonly Field[] {
    return (this.#listed ??= Object.freeze([...this.#byPath.values()].sort((a, b) => a.id - b.id)));
  }

  find(path: string): Field | undefined {
    return this.#byPath.get(path);
  }

  /** Gives nothing for a handle of another topic. */
  resolve(handle: FieldHandle): Field | undefined {
    return handle.topic === this.#topic ? this.#byId[handle.id] : undefined;
  }

  /** The fields of a row or a batch, each of which may appear once. The same fields again give the same array. */
  resolveAll(handles: readonly FieldHandle[]): Result<readonly Field[]> {
    const last = this.#lastResolved;
    if (handles.length === last.length && last.every((field, i) => field === handles[i])) return ok(last);
    const fields = handles.map((handle) => this.resolve(handle)!);
    let isRising = true;
    for (let i = 0; i < fields.length; i++) {
      if (!fields[i]) return this.explain(handles[i]!);
      if (i > 0 && fields[i]!.id <= fields[i - 1]!.id) isRising = false;
    }
    // Fields mostly come in order of id, which shows without a set that none is repeated.
    const seen = isRising ? undefined : new Set<Field>();
    const repeated = seen && fields.find((field) => seen.size === seen.add(field).size);
    if (repeated) return repeatedField(repeated);
    const isAsLast = fields.length === last.length && last.every((field, i) => field === fields[i]);
    return ok(isAsLast ? last : (this.#lastResolved = fields));
  }

  /** Says why `resolve` gave nothing. */
  explain(handle: FieldHandle): Failure {
    const what = handle.topic === this.#topic ? `has no field ${handle.id}` : `got a field of topic ${handle.topic}`;
    return fail("unknown-field", `topic "${this.#topicName}" ${what}; use a handle that this topic gave`);
  }

  /** Whether all of these fields exist with these types, or can be added. */
  check(specs: readonly FieldSpec[]): Result {
    let count = this.#byPath.size;
    for (const spec of specs) {
      const known = this.#byPath.get(spec.path);
      const checked = checkField(spec, known);
      if (!checked.ok) return checked;
      if (!known) count++;
    }
    return this.checkRoom(count - this.#byPath.size);
  }

  /** Whether so many more fields can be added. */
  checkRoom(extra: number): Result {
    if (this.#byPath.size + extra <= LIMITS.fieldsPerTopic) return OK;
    const limit = `the limit of ${LIMITS.fieldsPerTopic} fields in a topic`;
    return fail("limit", `topic "${this.#topicName}" would pass ${limit}; lower the array limit, or split the topic`);
  }

  /** Adds a field under the next id, or a free one. */
  add(spec: FieldSpec, id: FieldId = this.#byId.length as FieldId): Result<Field> {
    const checked = this.check([spec]);
    if (!checked.ok) return checked;
    if (this.#byPath.has(spec.path)) {
      return fail("duplicate-name", `topic "${this.#topicName}" already has a field "${spec.path}"; use that one`);
    }
    if (!Number.isInteger(id) || id < 0 || id >= 2 ** 31 || id in this.#byId) {
      return fail(
        "id-taken",
        `field id ${id} is not free in topic "${this.#topicName}"; leave it out to get the next one`,
      );
    }
    return ok(this.put(id, spec));
  }

  /** Lists a field under an id, unchecked. It may take the place of one with the same path and type. */
  put(id: FieldId, { path, type, unit }: FieldSpec): Field {
    const field = Object.freeze({ topic: this.#topic, id, path, type, ...(unit && { unit }) });
    this.#byId[id] = field;
    this.#byPath.set(path, field);
    this.#listed = undefined;
    return field;
  }

  remove(field: Field): void {
    // The slot stays, which is what keeps the id from being given out again.
    this.#byId[field.id] = undefined;
    this.#byPath.delete(field.path);
    this.hasRemovals = true;
    this.#lastResolved = [];
    this.#listed = undefined;
  }
}
