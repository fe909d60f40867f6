// Keeps messages back while their parser previews them. Live sessions and journals share it, and go by the same times
// of arrival, so a parser sees the same messages ahead in both.

import type { MessageParser, RawMessage } from "../plugin/parser.js";
import { MAX_TIMESTAMP, type Timestamp } from "../time.js";

/** For this long the messages of other parsers wait too, so that a backlog keeps its order across topics. */
const ORDER_NS = 250_000_000n;
const MOST_HELD_BYTES = 2 ** 24;
const MESSAGE_OVERHEAD_BYTES = 256;

/** A parser, and whatever its host keeps with it. */
interface Bound {
  readonly parser: MessageParser;
}

/** Passes each message to `parse`, at once or when the parser has seen enough. One parser's messages stay in order. */
export class PreviewGate<B extends Bound> {
  readonly #parse: (bound: B, message: RawMessage, wasHeld: boolean) => void;
  readonly #deadlines = new Map<B, Timestamp>();
  readonly #finished = new Set<B>();
  #lastFinished: B | undefined;
  #held: { readonly bound: B; readonly message: RawMessage }[] = [];
  #heldBytes = 0;
  #keepsOrderUntil: Timestamp | undefined;
  #mayRelease = false;
  /** No later than any deadline, so that a message among thousands of waiting parsers need not look at each. */
  #nextDeadline = MAX_TIMESTAMP;

  constructor(parse: (bound: B, message: RawMessage, wasHeld: boolean) => void) {
    this.#parse = parse;
  }

  get isHolding(): boolean {
    return this.#held.length > 0;
  }

  /** Takes a borrowed message. */
  push(bound: B, message: RawMessage): void {
    if (this.isHolding) this.release(message.time);
    else if (bound === this.#lastFinished) return this.#parse(bound, message, false);
    if (bound.parser.preview && !this.#finished.has(bound)) this.#preview(bound, message);
    else this.#lastFinished = bound;
    if (this.#keepsOrderUntil === undefined && !this.#deadlines.has(bound)) return this.#parse(bound, message, false);
    const { time, publishTime, payload, refetch } = message;
    this.#held.push({ bound, message: { time, publishTime, payload: new Uint8Array(payload), refetch } });
    this.#heldBytes += payload.length + MESSAGE_OVERHEAD_BYTES;
    if (this.#heldBytes > MOST_HELD_BYTES) this.release();
  }

  /** Passes on the messages that have waited long enough at this time of arrival or, without one, all. */
  release(now?: Timestamp): void {
    if (now === undefined || now >= this.#nextDeadline) this.#expire(now);
    const until = this.#keepsOrderUntil;
    if (until !== undefined && this.#deadlines.size > 0 && now! < until) return;
    if (until === undefined && !this.#mayRelease) return;
    [this.#keepsOrderUntil, this.#mayRelease] = [undefined, false];
    this.#held = this.#held.filter(({ bound, message }) => {
      if (this.#deadlines.has(bound)) return true;
      this.#heldBytes -= message.payload.length + MESSAGE_OVERHEAD_BYTES;
      this.#parse(bound, message, true);
      return false;
    });
  }

  #preview(bound: B, message: RawMessage): void {
    let waitMs: number | undefined;
    try {
      waitMs = bound.parser.preview!(message);
    } catch {
      // Parsing will report the message, and the parser waits no longer than it did.
      return;
    }
    if (waitMs === undefined) this.#finished.add(bound);
    if (!(waitMs! > 0 && Number.isFinite(waitMs))) {
      this.#stopWaiting(bound);
      return this.release(message.time);
    }
    if (!this.#deadlines.has(bound)) this.#keepsOrderUntil ??= message.time + ORDER_NS;
    const deadline = message.time + BigInt(Math.round(waitMs! * 1e6));
    this.#deadlines.set(bound, deadline);
    if (deadline < this.#nextDeadline) this.#nextDeadline = deadline;
  }

  #expire(now: Timestamp | undefined): void {
    this.#nextDeadline = MAX_TIMESTAMP;
    for (const [bound, deadline] of this.#deadlines) {
      if (now === undefined || now >= deadline) this.#stopWaiting(bound);
      else if (deadline < this.#nextDeadline) this.#nextDeadline = deadline;
    }
  }

  #stopWaiting(bound: B): void {
    if (this.#deadlines.delete(bound)) this.#mayRelease = true;
  }
}
