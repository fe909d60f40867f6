// Drives a live session: takes what is queued, decodes it, and commits on a timer.
import { fail, messageOf, OK, PjError, problemOf, type Result, type StreamSource, type Timestamp } from "@pj/base";
import type { Decoded, ParallelDecoder } from "@pj/pipeline/internal/decode";
import type { Dataset } from "../dataset.js";
import type { MessageSink } from "../sources/framing.js";
import { Inbox } from "./inbox.js";
import type { ConnectOptions, LiveCommit, LiveSession, LiveStats } from "./live-session.js";
import type { LiveStore } from "./live-store.js";
import { RateMeter } from "./rate-meter.js";

/** How long messages gather before they are decoded. Blocks of one row would cost more than the decoding. */
const GATHER_MS = 5;
/** How long a backlog is worked on before sockets and timers get a turn. */
const TURN_MS = 12;

/** A timer of 0 takes a millisecond, which a source that waits for room spends idle. Only Node has a shorter way. */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) =>
    ((globalThis as { setImmediate?: (run: () => void) => unknown }).setImmediate ?? setTimeout)(resolve),
  );

/** Throws unless this is a length of time to keep, or none. */
export function checkRetention(retainNs: bigint | undefined): void {
  if (retainNs !== undefined && !(typeof retainNs === "bigint" && retainNs > 0n))
    throw new PjError("bad-argument", `cannot retain ${retainNs} ns; pass a bigint above 0, or undefined to keep all`);
}

/** Moves messages from the queue through the decoder into the store, and commits at a steady rate. */
export class LiveLoop implements LiveSession {
  ended: Promise<Result> = Promise.resolve(OK);
  state: string | undefined;
  readonly #store: LiveStore;
  readonly #decoder: ParallelDecoder;
  readonly #inbox: Inbox;
  readonly #intervalMs: number;
  readonly #listeners = new Set<(commit: LiveCommit) => void>();
  readonly #meters = { messages: new RateMeter(), bytes: new RateMeter(), rows: new RateMeter() };
  /** When the first message of each batch that is being decoded was queued. */
  readonly #decodingSinceMs: number[] = [];
  /** Settles when every batch so far is in the store. */
  #written = Promise.resolve();
  /** The last message that was taken from the queue. */
  #last = { arrival: 0n, queuedAtMs: 0 };
  readonly #syncOutside: ConnectOptions["sync"];
  readonly #onRows: ConnectOptions["onRows"];
  /** Settles when `onRows` is done with all that it has been given. */
  #handedOn: Promise<unknown> = Promise.resolve();
  #writtenCount = 0;
  /** Each waits for a commit of so many messages. */
  #commitWaiters: { readonly count: number; readonly resolve: () => void }[] = [];
  #isReleasing = false;
  #source: StreamSource | undefined;
  #failure: Result = OK;
  #hasEnded = false;

  constructor(store: LiveStore, decoder: ParallelDecoder, options: ConnectOptions) {
    this.#store = store;
    this.#decoder = decoder;
    this.#inbox = new Inbox(store, {
      ...options,
      onStatus: (text) => {
        this.state = text;
        options.onStatus?.(text);
      },
    });
    this.#syncOutside = options.sync;
    this.#onRows = options.onRows;
    this.#intervalMs = options.commitIntervalMs ?? 50;
  }

  get datasets(): Dataset[] {
    return this.#store.datasets;
  }

  get newestTime(): Timestamp | undefined {
    return this.#store.newestTime;
  }

  get retainNs(): bigint | undefined {
    return this.#store.retainNs;
  }

  get isPaused(): boolean {
    return this.#store.isPaused;
  }

  /** Opens the source, and runs until it ends. */
  async start(open: (sink: MessageSink) => Promise<StreamSource>): Promise<void> {
    this.#source = await open({ ...this.#inbox.view, sync: (isLast) => this.#sync(isLast) });
    this.ended = this.#run(this.#source);
  }

  pause(): void {
    if (this.#hasEnded || this.isPaused) return;
    this.#commit();
    this.#store.setPaused(true);
  }

  resume(): void {
    if (!this.isPaused) return;
    this.#store.setPaused(false);
    this.#commit();
  }

  setRetention(retainNs: bigint | undefined): void {
    checkRetention(retainNs);
    this.#store.retainNs = retainNs;
  }

  stats(): LiveStats {
    const { waiting, messageCount, byteCount, backlog } = this.#inbox;
    const { rows, warningCounts, storedBytes } = this.#store;
    const nowMs = performance.now();
    return {
      messages: messageCount,
      bytes: byteCount,
      rows,
      dropped: warningCounts.get("dropped") ?? 0,
      warnings: Object.fromEntries(warningCounts),
      backlog,
      badMessages: warningCounts.get("bad-message") ?? 0,
      messagesPerSecond: this.#hasEnded ? 0 : this.#meters.messages.perSecond,
      bytesPerSecond: this.#hasEnded ? 0 : this.#meters.bytes.perSecond,
      rowsPerSecond: this.#hasEnded ? 0 : this.#meters.rows.perSecond,
      queuedMessages: waiting.count,
      queuedBytes: waiting.bytes,
      lagMs: nowMs - (this.#decodingSinceMs[0] ?? waiting.sinceMs ?? nowMs),
      storedBytes,
    };
  }

  subscribe(listener: (commit: LiveCommit) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    await this.#source?.close();
    await this.ended;
  }

  async #run(source: StreamSource): Promise<Result> {
    const timer = setInterval(() => {
      this.#guarded(() => this.#tick());
      this.#wakeCommitWaiters();
    }, this.#intervalMs);
    const pumped = this.#pump();
    const outcome = await source.ended.catch((thrown: unknown) =>
      fail("plugin-failed", `the source failed: ${messageOf(thrown)}`),
    );
    this.#inbox.queue.close();
    await pumped;
    this.#write(this.#decoder.release("all"));
    await this.#written;
    await this.#decoder.close();
    clearInterval(timer);
    this.#hasEnded = true;
    this.#guarded(() => {
      this.#store.setPaused(false);
      this.#commit(true);
    });
    this.#wakeCommitWaiters();
    await this.#handedOn;
    return this.#failure.ok ? outcome : this.#failure;
  }

  async #pump(): Promise<void> {
    for (let turnEndMs = 0; await this.#inbox.queue.readable();) {
      if (!this.#inbox.gather()) await this.#gather();
      if (performance.now() > turnEndMs) {
        await nextTurn();
        turnEndMs = performance.now() + TURN_MS;
      }
      const batch = this.#inbox.takeBatch();
      this.#decodingSinceMs.push(batch[0]!.queued.atMs);
      this.#last = { arrival: batch.at(-1)!.message.time, queuedAtMs: batch.at(-1)!.queued.atMs };
      // So that workers have the next batch while this thread writes the last, and no more than that.
      const before = this.#written;
      this.#write(this.#decoder.decode(batch), () => {
        this.#decodingSinceMs.shift();
        this.#writtenCount += batch.length;
      });
      await before;
    }
    await this.#written;
  }

  /** Waits for the batch to fill, for a short time, and for longer only while the source keeps the queue full. */
  async #gather(): Promise<void> {
    const inbox = this.#inbox;
    const endMs = performance.now() + this.#intervalMs;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const over = new Promise<boolean>((resolve) => (timer = setTimeout(() => resolve(false), GATHER_MS)));
    while ((await Promise.race([over, inbox.queue.readable()])) && !inbox.gather() && performance.now() < endMs);
    clearTimeout(timer);
  }

  async #sync(isLast: boolean): Promise<boolean> {
    if (!this.#syncOutside) return isLast && this.#failure.ok;
    const count = this.#inbox.queue.stats().accepted;
    await new Promise<void>((resolve) => this.#commitWaiters.push({ count, resolve }));
    await this.#handedOn;
    return this.#failure.ok && this.#syncOutside(isLast);
  }

  #wakeCommitWaiters(): void {
    const hasFailed = !this.#failure.ok;
    if (this.#decoder.isHolding && !hasFailed) return;
    this.#commitWaiters = this.#commitWaiters.filter(({ count, resolve }) => {
      if (count > this.#writtenCount && !hasFailed) return true;
      resolve();
      return false;
    });
  }

  /** Writes a batch when it is decoded, after those before it. */
  #write(decoding: Promise<Decoded>, onDecoded?: () => void): void {
    this.#written = Promise.all([decoding, this.#written]).then(async ([decoded]) => {
      onDecoded?.();
      this.#guarded(() => this.#store.write(decoded, performance.now()));
      if (this.#handOn()) await this.#handedOn;
    });
  }

  /** Gives `onRows` the rows that have gathered for it, and tells whether there were any. */
  #handOn(): boolean {
    const rows = this.#store.handedOn?.splice(0);
    if (!rows?.length) return false;
    const taking = this.#onRows!(rows).catch((thrown: unknown) => this.#fail(thrown));
    this.#handedOn = this.#handedOn.then(() => taking);
    return true;
  }

  /** Where the clock of arrival stands, as far as messages have been written. */
  #arrivalNow(): Timestamp | undefined {
    if (this.#inbox.waiting.count + this.#decodingSinceMs.length > 0) return undefined;
    return this.#last.arrival + BigInt(Math.round((performance.now() - this.#last.queuedAtMs) * 1e6));
  }

  #tick(): void {
    const now = this.#arrivalNow();
    if (now !== undefined && this.#decoder.isHolding && !this.#isReleasing) {
      this.#isReleasing = true;
      this.#write(this.#decoder.release(now), () => (this.#isReleasing = false));
    }
    // Judged by arrival, as a journal is. Where a source gives no such time, its rows get that of this clock.
    if (now !== undefined) this.#store.noteSilence(this.#last.arrival === 0n ? performance.now() * 1e6 : Number(now));
    this.#commit();
  }

  #commit(isLast = false): void {
    const nowMs = performance.now();
    const commit = this.#store.commit(nowMs, isLast);
    this.#handOn();
    this.#meters.messages.sample(this.#inbox.messageCount, nowMs);
    this.#meters.bytes.sample(this.#inbox.byteCount, nowMs);
    this.#meters.rows.sample(this.#store.rows, nowMs);
    if (!commit) return;
    for (const listener of this.#listeners) {
      try {
        listener(commit);
      } catch (thrown) {
        this.#store.warn("listener-failed", `a subscriber failed: ${messageOf(thrown)}`);
      }
    }
  }

  /** Nobody is there to catch what a timer throws, so it ends the session, and `ended` tells why. */
  #guarded(step: () => void): void {
    try {
      step();
    } catch (thrown) {
      this.#fail(thrown);
    }
  }

  #fail(thrown: unknown): void {
    if (this.#failure.ok) this.#failure = { ok: false, error: problemOf(thrown, "live-failed") };
    void this.#source?.close();
  }
}
