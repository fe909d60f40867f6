// The paths of a channel's messages, as a tree that a decoder walks down beside its schema.
import { type Field, LIMITS, PjError, type PrimitiveType } from "@pj/base";

// A field has a few nodes above it at most, on average, so this is reached only by arrays of empty arrays.
const MOST_NODES = 10 * LIMITS.fieldsPerTopic;

/**
 * A position in the messages of one channel, such as `poses[3].position`. Nodes are made when a message first reaches
 * them and are then reused, so a path is put together once and a recursive schema unfolds only as far as the data.
 */
export class PathNode {
  readonly path: string;
  readonly parent: PathNode | undefined;
  /** The type of the value here; `undefined` where there is structure. */
  readonly type: PrimitiveType | undefined;
  /** Members and elements by index. Reading it directly is the fast way to a node that exists. */
  readonly children: (PathNode | undefined)[] = [];
  /** @internal The field that stores this node, once a message has been stored with it. */
  field: Field | undefined = undefined;
  /** @internal The number of the last message that reached this node. */
  visit = 0;
  /** @internal Within that message: where its value lies in the row or, for an array, how many entries it has had. */
  slot = 0;
  #named: Map<string, PathNode> | undefined = undefined;
  readonly #tree: { size: number };

  /** @internal */
  constructor(path = "", parent?: PathNode, type?: PrimitiveType) {
    this.path = path;
    this.parent = parent;
    this.type = type;
    this.#tree = parent ? parent.#tree : { size: 0 };
    if (++this.#tree.size > MOST_NODES) throw tooManyFields();
  }

  /** The member of a struct, by its index in the schema. Give `type` if it holds a value. */
  member(index: number, name: string, type?: PrimitiveType): PathNode {
    return (this.children[index] ??= new PathNode(this.pathOf(name), this, type));
  }

  /** The element of an array. Give `type` if it holds a value. */
  element(index: number, type?: PrimitiveType): PathNode {
    return (this.children[index] ??= new PathNode(`${this.path}[${index}]`, this, type));
  }

  /** The node of an entry whose name comes from the data. Each type has a node of its own. */
  named(name: string, type?: PrimitiveType): PathNode {
    this.#named ??= new Map();
    const key = `${type ?? ""}:${name}`;
    let node = this.#named.get(key);
    if (!node) this.#named.set(key, (node = new PathNode(this.pathOf(name), this, type)));
    return node;
  }

  /** @internal Every node directly below this one. */
  below(): PathNode[] {
    return [...this.children.filter((child) => child !== undefined), ...(this.#named?.values() ?? [])];
  }

  /** The path that a member of this name has. */
  pathOf(name: string): string {
    return this.path ? `${this.path}.${name}` : name;
  }
}

/** The error for a message that would take its topic past the limit on fields. */
export function tooManyFields(): PjError {
  const limit = `the limit of ${LIMITS.fieldsPerTopic} fields in a topic`;
  return new PjError("limit", `its messages pass ${limit}; pass a lower \`arrayLimit\`, or leave the topic out`);
}
