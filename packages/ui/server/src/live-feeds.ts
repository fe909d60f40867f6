import type { Dataset, LiveSession, LiveStats } from "@pj/runtime";
import type { LiveStatus } from "./protocol/status.js";

/** Rates fall to zero with no commit to tell of it, so the status is also renewed at this interval. */
const STATS_MS = 500;

/** What the feeds tell their backend. */
export interface FeedListener {
  onData(): void;
  onStats(): void;
  onFailure(name: string, message: string): void;
}

/** All live sessions of a backend, as one. */
export class LiveFeeds {
  readonly #listener: FeedListener;
  /** Each session, by the name of its first dataset. */
  readonly #sessions = new Map<string, LiveSession>();
  #runningCount = 0;
  #retainNs: bigint | undefined;

  constructor(listener: FeedListener) {
    this.#listener = listener;
  }

  get status(): LiveStatus | undefined {
    const sessions = [...this.#sessions.values()];
    if (sessions.length === 0) return undefined;
    const stats = sessions.map((session) => session.stats());
    const sum = (key: keyof LiveStats): number => stats.reduce((total, each) => total + each[key], 0);
    const edges = sessions.flatMap(({ newestTime, datasets }) =>
      newestTime === undefined ? [] : [newestTime - datasets.at(-1)!.displayOffsetNs],
    );
    return {
      isPaused: sessions.some(({ isPaused }) => isPaused),
      hasEnded: this.#runningCount === 0,
      edge: edges.sort((a, b) => Number(b - a))[0],
      writing: sessions.map(({ datasets }) => datasets.at(-1)!.name),
      retainNs: this.#retainNs,
      messages: sum("messages"),
      messagesPerSecond: sum("messagesPerSecond"),
      bytesPerSecond: sum("bytesPerSecond"),
      queued: sum("queuedMessages"),
      lagMs: Math.max(...stats.map(({ lagMs }) => lagMs)),
      dropped: sum("dropped"),
      unreadable: sum("badMessages"),
    };
  }

  add(session: LiveSession, retainNs: bigint | undefined): void {
    const { name } = session.datasets[0]!;
    this.#sessions.set(name, session);
    this.#retainNs = retainNs;
    this.#runningCount++;
    session.subscribe(() => this.#listener.onData());
    const timer = setInterval(() => this.#listener.onStats(), STATS_MS);
    void session.ended.then((outcome) => {
      clearInterval(timer);
      this.#runningCount--;
      if (!outcome.ok) this.#listener.onFailure(name, outcome.error.message);
      this.#listener.onData();
    });
  }

  /** For a live dataset, the name by which paths reach its session's newest, whatever clock resets have come between. */
  sessionNameOf(dataset: Dataset): string | undefined {
    return [...this.#sessions].find(([, { datasets }]) => datasets.includes(dataset))?.[0];
  }

  setPaused(isPaused: boolean): void {
    for (const session of this.#sessions.values()) {
      if (isPaused) session.pause();
      else session.resume();
    }
    this.#listener.onData();
  }

  setRetention(retainNs: bigint | undefined): void {
    for (const session of this.#sessions.values()) session.setRetention(retainNs);
    this.#retainNs = retainNs;
    this.#listener.onStats();
  }
}
