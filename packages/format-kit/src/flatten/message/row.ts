// The row that a decoder fills from one message.
import { LIMITS, type PrimitiveType, type Value, WarningLog } from "@pj/base";
import type { FixedType } from "../../bytes/values.js";
import { TextCache } from "../../text/text-cache.js";
import { PathNode, tooManyFields } from "./path-node.js";

/** A long byte array within a message's payload. */
export interface ByteSlice {
  readonly node: PathNode;
  readonly byteOffset: number;
  readonly byteLength: number;
  /** The name of the message type that has the array as a member. */
  readonly owner: string;
}

/** A long array whose elements all lie side by side in a message's payload, little-endian. */
export interface ElementRun {
  readonly node: PathNode;
  readonly type: FixedType;
  readonly byteOffset: number;
  readonly byteLength: number;
}

function removeLast<T>(items: T[], isIt: (item: T) => boolean): void {
  const index = items.findLastIndex(isIt);
  if (index >= 0) items.splice(index, 1);
}

/**
 * What has been decoded from one message. Nothing reaches the host until the whole message has been read, so a bad one
 * leaves no trace. Most arrays are reused from message to message.
 */
export class MessageRow {
  /** The node of the whole message, from which a decoder reaches all others. */
  readonly root: PathNode = new PathNode();
  /** Makes the strings of the message. Bytes that are no UTF-8 are counted as `bad-text`. */
  readonly texts: TextCache = new TextCache();
  /** @internal */
  readonly arrayLimit: number;
  /** @internal */
  readonly nodes: PathNode[] = [];
  /** @internal */
  values: (Value | null)[] = [];
  /** @internal */
  readonly slices: ByteSlice[] = [];
  /** @internal The arrays that were longer than the limit. */
  readonly clamped: PathNode[] = [];
  /** @internal Those of them that can be kept as they are. */
  readonly runs: ElementRun[] = [];
  /** @internal Made only for a message that has any. */
  warnings: WarningLog | undefined = undefined;
  /** @internal Counts messages from 1. */
  visit = 0;
  /** @internal */
  size = 0;
  /** @internal Set when `nodes` changes. Whoever looks up their fields clears it. */
  reshaped = true;
  readonly #wholePath: string | undefined;

  /** @internal The array at `wholePath`, and all within it, has no limit. Such a row is for packing, and is never stored. */
  constructor(arrayLimit: number, wholePath?: string) {
    this.arrayLimit = arrayLimit;
    this.#wholePath = wholePath;
  }

  /** @internal */
  begin(): void {
    this.visit++;
    // V8 boxes each double here, and must remember every new box that an old array holds. A young array spares that.
    this.values = this.values.slice(0, this.size);
    this.size = this.texts.replacedCount = 0;
    this.warnings = undefined;
    if (this.slices.length + this.clamped.length > 0) this.slices.length = this.clamped.length = this.runs.length = 0;
  }

  /**
   * In place of all other calls, for a message that sets the same nodes as the one before, in the same order. Gives that
   * one's values, each of which the caller replaces.
   */
  repeatLast(): (Value | null)[] {
    this.visit--;
    this.size = this.values.length;
    return this.values;
  }

  /** Gives a node its value. A later value replaces an earlier one. */
  set(node: PathNode, value: Value | null): void {
    if (node.visit !== this.visit) {
      node.visit = this.visit;
      node.slot = this.size++;
      if (this.nodes[node.slot] !== node) this.#reshape(node);
    }
    this.values[node.slot] = value;
  }

  /** @internal */
  get(node: PathNode | undefined): Value | null {
    return node?.type !== undefined && node.visit === this.visit ? this.values[node.slot]! : null;
  }

  /** Notes that the message has reached a struct or an array, and tells whether this is the first time. */
  reach(node: PathNode): boolean {
    if (node.visit === this.visit) return false;
    node.visit = this.visit;
    node.slot = 0;
    return true;
  }

  /** Takes back all that the message has put at a node and below it. */
  unset(node: PathNode | undefined): void {
    if (node?.visit !== this.visit) return;
    if (node.type !== undefined) return this.set(node, null);
    node.visit = 0;
    removeLast(this.slices, (slice) => slice.node === node);
    removeLast(this.runs, (run) => run.node === node);
    removeLast(this.clamped, (array) => array === node);
    for (const child of node.below()) this.unset(child);
  }

  /** @internal Whether a node is, or lies in, the array that has no limit. */
  isWhole(node: PathNode | undefined): boolean {
    if (this.#wholePath === undefined || node === undefined) return false;
    return node.path === this.#wholePath || this.isWhole(node.parent);
  }

  /** The index of the next element of an array whose length is not known ahead, or -1 if it is past the limit. */
  nextElement(array: PathNode): number {
    this.reach(array);
    const index = array.slot++;
    if (index < this.arrayLimit || this.isWhole(array)) return index;
    if (index === this.arrayLimit) this.clamped.push(array);
    else if (this.runs.length > 0) removeLast(this.runs, (run) => run.node === array);
    return -1;
  }

  /** The node for the entry of an array that carries this name. A name repeated in one message gets a suffix. */
  entry(parent: PathNode, name: string, type?: PrimitiveType): PathNode {
    let node = parent.named(name, type);
    for (let suffix = 2; node.visit === this.visit; suffix++) {
      node = parent.named(`${name}_${suffix}`, type);
      if (node.visit === this.visit) continue;
      this.warn("duplicate-name", `two entries are named "${name}"; one of them is now "${node.path}"`);
    }
    if (type === undefined) this.reach(node);
    return node;
  }

  /** Whether an array of this length is past the array limit. */
  isLong(array: PathNode, length: number): boolean {
    return length > this.arrayLimit && !this.isWhole(array);
  }

  /** Keeps a long byte array of the payload as an object. `owner` names the type that has it, which tells an image. */
  keepBytes(node: PathNode, byteOffset: number, byteLength: number, owner: string): void {
    this.slices.push({ node, byteOffset, byteLength, owner });
  }

  /** Says that a long array lies in the payload as little-endian elements, which spares decoding it again to keep it. */
  keepElements(node: PathNode, type: FixedType, byteOffset: number, byteLength: number): void {
    this.runs.push({ node, type, byteOffset, byteLength });
  }

  /** How many elements of an array become fields. Skip the others: the array is kept whole by decoding it again. */
  clamp(array: PathNode, length: number): number {
    if (!this.isLong(array, length)) return length;
    this.clamped.push(array);
    return this.arrayLimit;
  }

  /** Adds a warning that counts only if the message is stored. */
  warn(code: string, message: string): void {
    (this.warnings ??= new WarningLog()).add(code, message);
  }

  #reshape(node: PathNode): void {
    if (this.size > LIMITS.fieldsPerTopic && this.#wholePath === undefined) throw tooManyFields();
    this.nodes[node.slot] = node;
    this.reshaped = true;
  }
}
