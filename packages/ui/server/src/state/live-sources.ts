// The live sessions of a runtime, whoever connected them, as clients see and steer them.
import { PjError, type Problem } from "@pj/base";
import type { LiveSourceStatus, LiveStatus } from "@pj/client";
import type { Dataset, LiveSession, LiveStats, Runtime } from "@pj/runtime";

/** Rates fall to zero with no commit to tell of it, so the status is also renewed at this interval. */
const STATS_MS = 500;
const SILENCE_MS = 2000;

/** What the sources tell their server. */
export interface LiveListener {
  onChange(): void;
  onFailure(name: string, failure: Problem): void;
}

interface Entry {
  /** That of the session's first dataset. */
  readonly name: string;
  hasEnded: boolean;
  mayClose: boolean;
  /** How many messages it had when that was last seen to grow, and when that was. */
  heard?: { readonly count: number; readonly atMs: number };
}

/** Gives the age of the last message. */
function noteMessages(session: LiveSession, entry: Entry): number | undefined {
  const [count, nowMs] = [session.stats().messages, performance.now()];
  if (count > (entry.heard?.count ?? 0)) entry.heard = { count, atMs: nowMs };
  return entry.heard && Math.round(nowMs - entry.heard.atMs);
}

/** Every transport that connects tells of it in the words of `keepConnected`. */
function conditionOf(state: string | undefined, silentMs: number | undefined): LiveSourceStatus["condition"] {
  if (state?.startsWith("lost ")) return "lost";
  if (state?.startsWith("waiting for ")) return silentMs === undefined ? "unreachable" : "lost";
  if (silentMs === undefined) return "waiting";
  return silentMs < SILENCE_MS ? "receiving" : "silent";
}

/** Every session that runs, or has ended and still has a dataset. */
export class LiveSources {
  readonly #runtime: Runtime;
  readonly #listener: LiveListener;
  readonly #entries = new Map<LiveSession, Entry>();

  constructor(runtime: Runtime, listener: LiveListener) {
    this.#runtime = runtime;
    this.#listener = listener;
    this.catchUp();
  }

  get status(): LiveStatus | undefined {
    this.catchUp();
    const sessions = [...this.#entries.keys()];
    if (sessions.length === 0) return undefined;
    const sources = [...this.#entries].map(([session, entry]) => this.#describe(session, entry));
    const stats = sessions.map((session) => session.stats());
    const sum = (key: Exclude<keyof LiveStats, "warnings" | "backlog" | "durableMessages">): number =>
      stats.reduce((total, each) => total + each[key], 0);
    return {
      sources,
      isPaused: sources.some(({ isPaused }) => isPaused),
      hasEnded: sources.every(({ hasEnded }) => hasEnded),
      edge: sources.flatMap(({ edge }) => edge ?? []).sort((a, b) => Number(b - a))[0],
      retainNs: sessions.at(-1)!.retainNs,
      messages: sum("messages"),
      messagesPerSecond: sum("messagesPerSecond"),
      bytesPerSecond: sum("bytesPerSecond"),
      queued: sum("queuedMessages"),
      lagMs: Math.max(...stats.map(({ lagMs }) => lagMs)),
      dropped: sum("dropped"),
      unreadable: sum("badMessages"),
    };
  }

  /** Takes in the runtime's new sessions, and lets go of those whose datasets have all been removed. */
  catchUp(): void {
    for (const session of this.#runtime.sessions) if (!this.#entries.has(session)) this.#add(session);
    for (const session of this.#entries.keys())
      if (this.#datasetsOf(session).length === 0) this.#entries.delete(session);
  }

  /** For a live dataset, the name by which paths reach its session's newest, whatever clock resets have come between. */
  nameOf(dataset: Dataset): string | undefined {
    return [...this.#entries].find(([{ datasets }]) => datasets.includes(dataset))?.[1].name;
  }

  /** A session that the owner connected is the owner's to close. This marks one that a client did. */
  letClientsClose(session: LiveSession): void {
    (this.#entries.get(session) ?? this.#add(session)).mayClose = true;
  }

  async close(name: string | undefined): Promise<void> {
    const closable = this.#named(name).filter((session) => this.#entries.get(session)!.mayClose);
    if (name !== undefined && closable.length === 0)
      throw new PjError("refused", `"${name}" was connected by the server's owner, so a client can only pause it`);
    await Promise.all(closable.map((session) => session.close()));
  }

  setPaused(isPaused: boolean, name: string | undefined): void {
    for (const session of this.#named(name)) {
      if (isPaused) session.pause();
      else session.resume();
    }
    this.#listener.onChange();
  }

  setRetention(retainNs: bigint | undefined, name: string | undefined): void {
    for (const session of this.#named(name)) session.setRetention(retainNs);
    this.#listener.onChange();
  }

  #describe(session: LiveSession, entry: Entry): LiveSourceStatus {
    const { state, isPaused, newestTime } = session;
    const datasets = this.#datasetsOf(session);
    const silentMs = noteMessages(session, entry);
    return {
      name: entry.name,
      dataset: datasets.at(-1)!.name,
      datasets: datasets.map(({ name }) => name),
      condition: entry.hasEnded ? "ended" : conditionOf(state, silentMs),
      silentMs,
      edge: newestTime === undefined ? undefined : newestTime - datasets.at(-1)!.displayOffsetNs,
      state,
      isPaused,
      hasEnded: entry.hasEnded,
    };
  }

  /** A session that has ended still lists the datasets that were removed afterwards. */
  #datasetsOf(session: LiveSession): Dataset[] {
    return session.datasets.filter((dataset) => this.#runtime.datasets.includes(dataset));
  }

  #named(name: string | undefined): LiveSession[] {
    this.catchUp();
    const found = [...this.#entries].filter(([, entry]) => name === undefined || entry.name === name);
    if (name === undefined || found.length > 0) return found.map(([session]) => session);
    throw new PjError("unknown-dataset", `"${name}" is no live source; pass a name that \`connect\` gave`);
  }

  #add(session: LiveSession): Entry {
    const entry: Entry = { name: session.datasets[0]?.name ?? "", hasEnded: false, mayClose: false };
    this.#entries.set(session, entry);
    const timer = setInterval(() => {
      noteMessages(session, entry);
      this.#listener.onChange();
    }, STATS_MS);
    void session.ended.then((outcome) => {
      clearInterval(timer);
      entry.hasEnded = true;
      if (!outcome.ok) this.#listener.onFailure(entry.name, outcome.error);
      this.#listener.onChange();
    });
    return entry;
  }
}
