// Joins a live source to a log.
import type { Channel, LoadOptions, LogWriter, RawMessage, ReportView } from "@pj/base";

/** Past this many bytes that the log has no room for, a source is asked to wait. */
const PAUSE_BYTES = 2 ** 22;
/** Past this many, the messages of one that cannot wait are dropped. */
const MOST_BYTES = 2 ** 27;
/** About what a waiting message costs beside its payload. */
const OVERHEAD_BYTES = 512;

/** Passes what a live source delivers to a log, in bounded memory. Whatever is left out is counted as `dropped`. */
export class Recorder {
  /** Closing it ends the recording. */
  readonly log: LogWriter;
  readonly #report: Pick<ReportView, "warn">;
  readonly #options: LoadOptions | undefined;
  readonly #withOptions = new WeakMap<Channel, Channel>();
  #waitingBytes = 0;
  #waitingCount = 0;
  #waitingSinceMs = 0;
  #hasOverflowed = false;
  #wakers: (() => void)[] = [];

  /** `options` say how the messages are to be read, and are stored with them. */
  constructor(log: LogWriter, report: Pick<ReportView, "warn">, options: LoadOptions = {}) {
    // A channel names its own encoding.
    const given = Object.entries(options).filter(([name, value]) => value !== undefined && name !== "encoding");
    // JSON has no `Infinity`.
    const storable = given.map(
      ([name, value]) => [name, value === Infinity ? Number.MAX_SAFE_INTEGER : value] as const,
    );
    this.#options = given.length > 0 ? Object.fromEntries(storable) : undefined;
    this.log = log;
    this.#report = report;
  }

  /** As a `StreamView`'s: `false` asks the source to wait for `drained`. */
  deliver(channel: Channel, { time, publishTime, payload }: RawMessage): boolean {
    if (this.#waitingBytes > MOST_BYTES) {
      this.#hasOverflowed = true;
      this.#report.warn("dropped", "messages were not recorded, as they came faster than they could be stored");
      return false;
    }
    const byteLength = payload.length + OVERHEAD_BYTES;
    this.#waitingBytes += byteLength;
    const queuedAtMs = performance.now();
    if (this.#waitingCount++ === 0) this.#waitingSinceMs = queuedAtMs;
    void this.log.append([{ channel: this.#storedAs(channel), time, publishTime, payload }]).then((appended) => {
      if (!appended.ok) this.#report.warn("dropped", `messages were not recorded: ${appended.error.message}`);
      this.#waitingBytes -= byteLength;
      this.#waitingCount--;
      this.#waitingSinceMs = queuedAtMs;
      if (this.#waitingBytes === 0) for (const wake of this.#wakers.splice(0)) wake();
    });
    return this.#waitingBytes <= PAUSE_BYTES;
  }

  /** Resolves when the log has taken or refused all that was delivered. */
  drained(): Promise<void> {
    return this.#waitingBytes === 0 ? Promise.resolve() : new Promise((resolve) => this.#wakers.push(resolve));
  }

  /** As a `StreamView`'s. Once a message has found no room, nothing after it counts as safe. */
  async sync(): Promise<boolean> {
    return (await this.log.sync()).ok && !this.#hasOverflowed;
  }

  /** What the log has had no room for yet, and for about how long. */
  get waiting(): { readonly queuedMessages: number; readonly queuedBytes: number; readonly lagMs: number } {
    const lagMs = this.#waitingCount > 0 ? performance.now() - this.#waitingSinceMs : 0;
    return { queuedMessages: this.#waitingCount, queuedBytes: this.#waitingBytes, lagMs };
  }

  /** The same object each time for a channel with a schema, as the log then need not compare that. */
  #storedAs(channel: Channel): Channel {
    if (!this.#options) return channel;
    const stored = this.#withOptions.get(channel) ?? { ...channel, options: this.#options };
    if (channel.schema) this.#withOptions.set(channel, stored);
    return stored;
  }
}
