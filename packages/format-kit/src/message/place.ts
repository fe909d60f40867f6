import { type Field, LIMITS, PjError, type PrimitiveType } from "@pj/base";

// A field has a few places above it at most, on average, so this is reached only by arrays of empty arrays.
const MOST_PLACES = 10 * LIMITS.fieldsPerTopic;

/**
 * A place in the messages of one channel, such as `poses[3].position`. Places are made when a message first reaches
 * them and are then reused, so a path is put together once and a recursive schema unfolds only as far as the data.
 */
export class Place {
  readonly path: string;
  readonly parent: Place | undefined;
  /** The type of the value here; `undefined` where there is structure. */
  readonly type: PrimitiveType | undefined;
  /** Members and elements by index. Reading it directly is the fast way to a place that exists. */
  readonly children: (Place | undefined)[] = [];
  /** The field that stores this place, once a message has been stored with it. */
  field: Field | undefined = undefined;
  /** The number of the last message that reached this place. */
  visit = 0;
  /** Within that message: where its value lies in the row or, for an array, how many entries it has had. */
  slot = 0;
  #named: Map<string, Place> | undefined = undefined;
  readonly #tree: { size: number };

  constructor(path = "", parent?: Place, type?: PrimitiveType) {
    this.path = path;
    this.parent = parent;
    this.type = type;
    this.#tree = parent ? parent.#tree : { size: 0 };
    if (++this.#tree.size > MOST_PLACES) throw tooManyFields();
  }

  member(index: number, name: string, type?: PrimitiveType): Place {
    return (this.children[index] ??= new Place(this.pathOf(name), this, type));
  }

  element(index: number, type?: PrimitiveType): Place {
    return (this.children[index] ??= new Place(`${this.path}[${index}]`, this, type));
  }

  /** The place of an entry whose name comes from the data. Each type has a place of its own. */
  named(name: string, type?: PrimitiveType): Place {
    this.#named ??= new Map();
    const key = `${type ?? ""}:${name}`;
    let place = this.#named.get(key);
    if (!place) this.#named.set(key, (place = new Place(this.pathOf(name), this, type)));
    return place;
  }

  /** Every place directly below this one. */
  below(): Place[] {
    return [...this.children.filter((child) => child !== undefined), ...(this.#named?.values() ?? [])];
  }

  pathOf(name: string): string {
    return this.path ? `${this.path}.${name}` : name;
  }
}

/** The error for a message that would take its topic past the limit on fields. */
export function tooManyFields(): PjError {
  const limit = `the limit of ${LIMITS.fieldsPerTopic} fields in a topic`;
  return new PjError("limit", `its messages pass ${limit}; pass a lower --array-limit, or leave the topic out`);
}
