// Keeps the answer to a changing request up to date, without flooding the server.
import { messageOf, PjError } from "@pj/base";
import type { Client } from "@pj/client";

/** How to spare the server a costly query. */
export interface Pacing {
  /** Waits until the request has stayed the same for this long. */
  readonly settleMs?: number;
  /** Asks this often all the same, while the request keeps changing. */
  readonly atLeastEveryMs?: number;
  /** Never asks more often than this. */
  readonly atMostEveryMs?: number;
  /** Rounds the end of that wait to a multiple of this, so that queries ask together, and their answers share a frame. */
  readonly gridMs?: number;
}

/** For the values of live data: nobody can read ones that change faster. */
export const LIVE_VALUES: Pacing = { atMostEveryMs: 200, gridMs: 200 };

/** Whom a query asks. It asks again whenever `version` is another, as when the data has changed. */
export interface QuerySource {
  readonly client: Client | undefined;
  readonly version: number | string;
}

const bigintAsText = (_key: string, value: unknown): unknown => (typeof value === "bigint" ? String(value) : value);

/** One call is at the server at a time, and of the requests that came meanwhile only the last is sent. */
export class Query<Request, Answer> {
  /** The request that `answer` or `error` is to. While the next is on its way, they stay. */
  request: Request | undefined;
  answer: Answer | undefined;
  error: PjError | undefined;
  readonly #send: (client: Client, request: Request, signal: AbortSignal) => Promise<Answer>;
  readonly #onAnswer: () => void;
  #client: Client | undefined;
  #wanted: { readonly key: string; readonly request: Request } | undefined;
  #answeredKey: string | undefined;
  #sentCount = 0;
  #answeredCount = 0;
  #running: AbortController | undefined;
  /** Whether the wanted request has waited long enough, and is to be sent as soon as the server is free. */
  #isDue = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | undefined;
  #sentAt = -Infinity;

  constructor(send: (client: Client, request: Request, signal: AbortSignal) => Promise<Answer>, onAnswer: () => void) {
    this.#send = send;
    this.#onAnswer = onAnswer;
  }

  /** Whether the answer is to an earlier request, or of earlier data. */
  get isStale(): boolean {
    return this.#wanted !== undefined && this.#wanted.key !== this.#answeredKey;
  }

  /** @internal Gives a test of whether the answer is at least as new as this moment, however the request goes on changing. */
  watchCatchUp(): () => boolean {
    const sentCount = this.#sentCount;
    return () => !this.isStale || this.#answeredCount > sentCount;
  }

  /** Says what is wanted now. It costs little if that is as before. No request gives no answer. */
  ask({ client, version }: QuerySource, request: Request | undefined, pacing: Pacing = {}): void {
    if (client !== this.#client || request === undefined) {
      this.stop();
      this.request = this.answer = this.error = undefined;
    }
    this.#client = client;
    if (!client || request === undefined) return;
    const key = `${version} ${JSON.stringify(request, bigintAsText)}`;
    if (key === this.#wanted?.key) return;
    this.#wanted = { key, request };

    const { settleMs = 0, atLeastEveryMs = Infinity, atMostEveryMs = 0, gridMs } = pacing;
    clearTimeout(this.#timer);
    const now = performance.now();
    this.#waitingSince ??= now;
    const settledAt = Math.min(now + settleMs, this.#waitingSince + atLeastEveryMs);
    const restedAt = this.#sentAt + atMostEveryMs;
    const waitMs = Math.max(settledAt, gridMs ? gridMs * Math.round(restedAt / gridMs) : restedAt) - now;
    if (waitMs > 0 && this.#answeredKey !== undefined) this.#timer = setTimeout(() => void this.#run(), waitMs);
    else void this.#run();
  }

  /** Cancels what is under way. The last answer stays, and the next `ask` starts afresh. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#running?.abort();
    this.#running = this.#wanted = this.#answeredKey = this.#waitingSince = undefined;
  }

  async #run(): Promise<void> {
    this.#isDue = true;
    if (this.#running) return;
    const [client, { key, request }] = [this.#client!, this.#wanted!];
    const { signal } = (this.#running = new AbortController());
    clearTimeout(this.#timer);
    this.#isDue = false;
    this.#sentAt = performance.now();
    this.#sentCount++;
    this.#waitingSince = undefined;
    const [result] = await Promise.allSettled([this.#send(client, request, signal)]);
    if (signal.aborted) return;
    this.#running = undefined;
    this.#answeredKey = key;
    this.#answeredCount = this.#sentCount;
    if (result.status === "fulfilled") Object.assign(this, { request, answer: result.value, error: undefined });
    else {
      const thrown: unknown = result.reason;
      this.error = thrown instanceof PjError ? thrown : new PjError("internal", messageOf(thrown), { cause: thrown });
      // What was last seen of a server that has gone is still worth showing.
      if (client.connection.state === "open") Object.assign(this, { request, answer: undefined });
    }
    if (this.#isDue && this.isStale) void this.#run();
    this.#onAnswer();
  }
}
