/** Hands out ids, finds things by them, and words the error for one that names nothing. */
import { fail, type Failure, type Id, IdSequence, ok, type Result } from "@pj/base";

/** Things of one kind by id. An id that has been removed is never used again. */
export class IdTable<K extends Id<string>, T> {
  readonly #kind: string;
  readonly #items = new Map<K, T>();
  readonly #removed = new Set<K>();
  readonly #ids = new IdSequence<K>();

  constructor(kind: string) {
    this.#kind = kind;
  }

  list(): T[] {
    return [...this.#items.values()];
  }

  find(id: K): T | undefined {
    return this.#items.get(id);
  }

  get(id: K): Result<T> {
    const item = this.#items.get(id);
    return item === undefined ? this.unknown(id) : ok(item);
  }

  /** Says why an id names nothing. */
  unknown(id: K): Failure {
    const why = this.#removed.has(id) ? "has been removed" : "does not exist";
    return fail(
      `unknown-${this.#kind.replace(" ", "-")}`,
      `${this.#kind} ${id} ${why}; use an id that this engine lists`,
    );
  }

  /** Makes an item under the next id, or under a free one. */
  add(wanted: K | undefined, create: (id: K) => T): Result<T> {
    const id = wanted ?? this.#ids.next();
    if (!Number.isSafeInteger(id) || id < 1 || this.#items.has(id) || this.#removed.has(id)) {
      return fail("id-taken", `${this.#kind} id ${id} is not free; leave it out to get the next one`);
    }
    const item = create(id);
    this.#ids.skipPast(id);
    this.#items.set(id, item);
    return ok(item);
  }

  remove(id: K): void {
    this.#items.delete(id);
    this.#removed.add(id);
  }
}
