// The paths that a topic's messages have had, as a tree, so that a known key costs no string.
import { LIMITS, PjError } from "@pj/base";

/** Room for the objects and arrays above the most fields that a topic can have. */
const MOST_KEYS = 4 * LIMITS.fieldsPerTopic;
/** Every key repeats the path above it, so a small message could otherwise spell out gigabytes. */
const MOST_PATH_CHARS = 1 << 26;

/** Names the one place that stands for all the elements of an array that lie past the array limit. */
const PAST_LIMIT = -1;

/** A place in a message, such as `pose.q[3]`. It is made once, and found again by every later message. */
export class Key {
  readonly id: number;
  readonly path: string;
  readonly parent: Key | undefined;
  readonly name: string | number;
  members: Map<string | number, Key> | undefined;
  /** The members in the order of the last object here, or the elements: the next message most likely agrees. */
  readonly lastOrder: Key[] = [];
  readonly elements: Key[] = [];
  pastLimit: Key | undefined;
  /** The name as JSON last spelt it, closing quote included. */
  spelling: Uint8Array | undefined;
  /** The last row that had a value here, and how often that row repeated the key. */
  row = -1;
  repeats = 0;
  /** Its path with no digits between the brackets of elements. */
  readonly pattern: string;
  /** The elements that it is or lies in, outermost first. */
  readonly elementsAbove: readonly Key[];
  /** Whether it is or lies in an element past the array limit, and so never becomes a field. */
  readonly isPastLimit: boolean;
  /** Of an element. Past the limit, it is that of the element being read. */
  index = 0;

  constructor(id: number, path: string, parent?: Key, name: string | number = "", isElement = false) {
    this.id = id;
    this.path = path;
    this.parent = parent;
    this.name = name;
    this.pattern = parent ? parent.pattern + (isElement ? "[]" : path.slice(parent.path.length)) : path;
    this.elementsAbove = isElement ? [...parent!.elementsAbove, this] : (parent?.elementsAbove ?? []);
    this.isPastLimit = name === PAST_LIMIT || parent?.isPastLimit === true;
    if (isElement) this.index = Number(name);
  }
}

/** The error for a topic with too many fields. */
export function tooManyFields(): PjError {
  return new PjError("limit", `its keys pass the limit of ${LIMITS.fieldsPerTopic} fields in a topic`);
}

/** Every place that the messages of a topic have had. */
export class KeyTree {
  readonly root: Key = new Key(0, "");
  readonly #keys: Key[] = [this.root];
  readonly #byPath = new Map<string, Key>();
  #keptCount = 1;
  #pathChars = 0;

  /** The first place that had this path. */
  find(path: string): Key | undefined {
    return this.#byPath.get(path);
  }

  /** The member of an object. `position` names one that has no name. */
  member(parent: Key, name: string, position: number): Key {
    const known = parent.members?.get(name);
    if (known) return known;
    const shown = name || `column_${position + 1}`;
    return this.#addMember(parent, name, parent === this.root ? shown : `${parent.path}.${shown}`);
  }

  /** The element of an array. Elements must be asked for in order. */
  element(parent: Key, index: number): Key {
    return (parent.elements[index] ??= this.#add(parent, index, `${parent.path}[${index}]`, true));
  }

  /** An element past the array limit. They share one place, which is good until the next is asked for. */
  elementPastLimit(parent: Key, index: number): Key {
    const key = (parent.pastLimit ??= this.#add(parent, PAST_LIMIT, `${parent.path}[]`, true));
    key.index = index;
    return key;
  }

  /** Where the value goes when one row has a key for the `count`th time more. */
  repeat(key: Key, count: number): Key {
    return key.members?.get(count) ?? this.#addMember(key, count, key.path);
  }

  /** Keeps the places that were made since the last call. */
  keep(): void {
    this.#keptCount = this.#keys.length;
  }

  /** Forgets the places that were made since `keep`, so that a bad message uses up none of the room. */
  rollBack(): void {
    while (this.#keys.length > this.#keptCount) {
      const key = this.#keys.pop()!;
      const parent = key.parent!;
      if (parent.elements.at(-1) === key) parent.elements.pop();
      else if (parent.pastLimit === key) parent.pastLimit = undefined;
      else parent.members!.delete(key.name);
      parent.lastOrder.length = 0;
      if (this.#byPath.get(key.path) === key) this.#byPath.delete(key.path);
      this.#pathChars -= key.path.length;
    }
  }

  #addMember(parent: Key, name: string | number, path: string): Key {
    const key = this.#add(parent, name, path, false);
    (parent.members ??= new Map<string | number, Key>()).set(name, key);
    return key;
  }

  #add(parent: Key, name: string | number, path: string, isElement: boolean): Key {
    if (this.#keys.length > MOST_KEYS || this.#pathChars + path.length > MOST_PATH_CHARS) throw tooManyFields();
    const key = new Key(this.#keys.length, path, parent, name, isElement);
    this.#keys.push(key);
    this.#pathChars += path.length;
    if (!this.#byPath.has(path)) this.#byPath.set(path, key);
    return key;
  }
}
