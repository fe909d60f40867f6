/** Keeps the arrays of binary messages that pass the array limit, at next to no cost where the source can be read again. */
import { type ParserView, type PayloadFetcher, PjError, type RawMessage, type Timestamp, unwrap } from "@pj/base";
import { warnArrayClamped } from "../../arrays/array-clamped.js";
import { ArrayTopics } from "../../arrays/array-topics.js";
import { ArrayPacker, type ElementPath, elementPathOf } from "../../arrays/packed-array.js";
import type { PathNode } from "./path-node.js";
import { MessageRow } from "./row.js";

type Decode = (payload: Uint8Array, row: MessageRow) => void;

/** Decodes a message a second time, with one of its arrays whole, and packs that array. */
class WholeArray {
  readonly #path: string;
  readonly #decode: Decode;
  readonly #arrayLimit: number;
  #state: { row: MessageRow; elements: Map<PathNode, ElementPath | null> } | undefined;

  constructor(path: string, decode: Decode, arrayLimit: number) {
    this.#path = path;
    this.#decode = decode;
    this.#arrayLimit = arrayLimit;
  }

  pack(payload: Uint8Array): Uint8Array {
    const row = this.#state?.row ?? new MessageRow(this.#arrayLimit, this.#path);
    const elements = this.#state?.elements ?? new Map<PathNode, ElementPath | null>();
    // A row that has met the limit on nodes is of no more use.
    this.#state = undefined;
    row.begin();
    this.#decode(payload, row);
    this.#state = { row, elements };
    const packer = new ArrayPacker();
    for (let i = 0; i < row.size; i++) {
      const [node, value] = [row.nodes[i]!, row.values[i]!];
      let at = elements.get(node);
      if (at === undefined) {
        at = row.isWhole(node) ? elementPathOf(node.path.slice(this.#path.length)) : null;
        elements.set(node, at);
      }
      if (at && value !== null) packer.add(at.pattern, at.indexes, node.type!, value);
    }
    return packer.finish();
  }

  /** A method of its own, so that the closure holds nothing of the message. */
  fetcher(refetch: PayloadFetcher): PayloadFetcher {
    return async () => this.pack(await refetch());
  }
}

function liesWithin(node: PathNode, arrays: readonly PathNode[]): boolean {
  return node.parent !== undefined && (arrays.includes(node.parent) || liesWithin(node.parent, arrays));
}

/** Sends the long arrays of one channel to the object store. */
export class LongArrays {
  readonly #view: ParserView;
  readonly #topic: string;
  readonly #decode: Decode;
  readonly #topics: ArrayTopics;
  readonly #wholes = new Map<PathNode, WholeArray>();

  constructor(view: ParserView, topic: string, arrayLimit: number, decode: Decode) {
    this.#view = view;
    this.#topic = topic;
    this.#decode = decode;
    this.#topics = new ArrayTopics(view, topic, arrayLimit);
  }

  /** Keeps those of the message that has just been decoded into `row`. */
  keep(row: MessageRow, message: RawMessage, time: Timestamp): void {
    for (const array of row.clamped) {
      if (liesWithin(array, row.clamped)) continue;
      const run = row.runs.find(({ node }) => node === array);
      if (!run) this.#keepPacked(array, row.arrayLimit, message, time);
      else unwrap(this.#view.pushSlice(this.#topics.next(array.path, run.type), time, run.byteOffset, run.byteLength));
    }
  }

  #keepPacked(array: PathNode, arrayLimit: number, { payload, refetch }: RawMessage, time: Timestamp): void {
    let whole = this.#wholes.get(array);
    if (!whole) this.#wholes.set(array, (whole = new WholeArray(array.path, this.#decode, arrayLimit)));
    try {
      if (refetch) unwrap(this.#view.pushLazy(this.#topics.next(array.path), time, whole.fetcher(refetch)));
      else this.#topics.keep(array.path, time, whole.pack(payload));
    } catch (thrown) {
      // The row is stored, so an array that is too large or is damaged past the limit costs only its later elements.
      if (!(thrown instanceof PjError)) throw thrown;
      warnArrayClamped(this.#view, `${this.#topic}/${array.path}`, arrayLimit);
    }
  }
}
