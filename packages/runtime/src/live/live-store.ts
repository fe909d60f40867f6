import {
  type DatasetId,
  formatSeconds,
  type ReportView,
  type Timestamp,
  type TopicId,
  unwrap,
  type Value,
} from "@pj/base";
import type { Decoded } from "@pj/pipeline/internal/decode";
import type { Dataset, StoredDataset } from "../dataset.js";
import type { Derivations } from "../derive/derivations.js";
import type { Stores } from "../stores.js";
import { writeNote } from "../load/write-decoded.js";
import { Epoch, type Tally } from "./epoch.js";
import type { Jump } from "./jump-guard.js";
import type { LiveCommit } from "./live-session.js";
import { shrinkTo } from "./memory-bound.js";

/** What a live session needs of its runtime. */
export interface LiveHost {
  readonly stores: Stores;
  readonly derivations: Derivations;
  /** Lists a dataset of the stores. Paths and derived series that meant `previous` mean the new one from now on. */
  adopt(id: DatasetId, name: string, previous: StoredDataset | undefined): StoredDataset;
  discard(id: DatasetId): void;
}

/** Wild rows stay in sight for at least this long. */
const WILD_LIFETIME_MS = 30_000;
/** Retention visits every topic. With thousands of them it skips commits, so as to take only this share of the time. */
const EVICTION_SHARE = 0.05;

/** A session's datasets: it writes to the newest, starts another when a clock is reset, and keeps all within bounds. */
export class LiveStore implements ReportView, Tally {
  retainNs: bigint | undefined;
  maxMemoryBytes: number = Infinity;
  isPaused = false;
  newestTime: Timestamp | undefined;
  rows = 0;
  readonly warningCounts: Map<string, number> = new Map();
  readonly objectMetadata: Tally["objectMetadata"] = new Map();
  readonly #host: LiveHost;
  #epochs: Epoch[];
  #epochCount = 1;
  readonly #name: string;
  #published: StoredDataset | undefined;
  #wildSinceMs: number | undefined;
  #nextEvictionMs = 0;
  readonly #changed = new Set<TopicId>();
  #hasNewCatalog = false;
  #hasNews = false;
  #mayHaveGrown = false;

  constructor(host: LiveHost, name: string) {
    this.#host = host;
    this.#epochs = [new Epoch(host.stores, name, this)];
    this.#name = this.#publish(this.#current).name;
  }

  get datasets(): Dataset[] {
    return this.#epochs.flatMap(({ dataset }) => dataset ?? []);
  }

  get storedBytes(): number {
    return this.#epochs.reduce((sum, { storedBytes }) => sum + storedBytes, 0);
  }

  get #current(): Epoch {
    return this.#epochs.at(-1)!;
  }

  warn(code: string, message: string, count = 1): void {
    this.warningCounts.set(code, (this.warningCounts.get(code) ?? 0) + count);
    this.#current.host.warnings.add(code, message, count);
    this.#hasNews = true;
  }

  setMetadata(key: string, value: Value): void {
    this.#current.host.metadata.set(key, value);
  }

  write({ notes, blocks }: Decoded, nowMs: number): void {
    for (const note of notes) {
      // A parser's word on a reset is for journals. Here the guards judge, and start a new dataset.
      if (note.kind === "warning" && note.code === "clock-reset") continue;
      if (note.kind === "object-topic") this.objectMetadata.set(note.topic, note.metadata);
      // A topic or field that cannot be made is counted with the rows that need it.
      if (note.kind === "warning") this.warn(note.code, note.message, note.count);
      else if (writeNote(this.#current.host.view, note).ok) this.#hasNewCatalog = true;
    }
    for (const block of blocks) this.#current.admit(block, nowMs);
    this.#hasNews ||= blocks.length > 0;
    this.#mayHaveGrown = true;
  }

  /** Makes what was written visible, derives, and evicts. `isLast` says that no more will come. Gives any change. */
  commit(nowMs: number, isLast = false): LiveCommit | undefined {
    const judgedAtMs = isLast ? Infinity : nowMs;
    while (this.#followJump(judgedAtMs, nowMs));
    for (const epoch of this.#epochs.filter(({ isFinished }) => !isFinished)) {
      this.#note(epoch.commit(judgedAtMs));
      if (!this.isPaused) this.#show(epoch, nowMs, isLast || epoch !== this.#current);
    }
    const hasEvicted = (this.#mayHaveGrown || this.#changed.size > 0) && this.#boundMemory(nowMs);
    this.#mayHaveGrown = false;
    if (this.isPaused && !hasEvicted) return undefined;
    const commit = { topics: [...this.#changed], hasNewCatalog: this.#hasNewCatalog };
    const hasNews = this.#hasNews || commit.hasNewCatalog || commit.topics.length > 0;
    this.#changed.clear();
    this.#hasNews = false;
    this.#hasNewCatalog &&= this.isPaused;
    return hasNews ? commit : undefined;
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    for (const epoch of this.#epochs) if (!epoch.isFinished) this.#note(isPaused ? epoch.pause() : epoch.resume());
  }

  /** Whether rows may still reach a dataset. */
  isWriting(dataset: Dataset): boolean {
    return this.#epochs.some((epoch) => epoch.dataset === dataset && !epoch.isFinished);
  }

  /** Lets go of the datasets that the runtime no longer has. */
  forget(isGone: (dataset: Dataset) => boolean): void {
    this.#epochs = this.#epochs.filter(({ dataset }) => !dataset || !isGone(dataset));
  }

  /** Stores held rows that have proved late, or starts an epoch with those that have not. Tells whether it did that. */
  #followJump(judgedAtMs: number, nowMs: number): boolean {
    const old = this.#current;
    let jump: Jump | undefined;
    for (const guard of old.guards.values()) {
      const verdict = guard.judge(judgedAtMs);
      if (typeof verdict === "object") jump ??= verdict;
    }
    if (!jump) {
      for (const guard of old.guards.values())
        if (guard.judge(judgedAtMs)) for (const block of guard.release()) old.store(block, nowMs);
      return false;
    }
    const fresh = new Epoch(this.#host.stores, `${this.#name}#${++this.#epochCount}`, this);
    this.#epochs.push(fresh);
    if (this.isPaused) fresh.pause();
    for (const [key, value] of old.host.metadata) this.setMetadata(key, value);
    const times = `from ${formatSeconds(jump.from)} s to ${formatSeconds(jump.to)} s`;
    this.warn("clock-reset", `the sender's clock jumped back ${times}, so a new dataset starts there`);
    // One reboot restarts every topic of a sender, also those with too few rows so far to show it.
    for (const guard of old.guards.values()) for (const block of guard.release()) fresh.admit(block, nowMs);
    return true;
  }

  #publish(epoch: Epoch): StoredDataset {
    const dataset = this.#host.adopt(epoch.id, epoch.name, this.#published);
    dataset.reports.push(epoch.host);
    this.#hasNewCatalog = true;
    return (this.#published = epoch.dataset = dataset);
  }

  #show(epoch: Epoch, nowMs: number, isFinished: boolean): void {
    const { derivations, stores } = this.#host;
    if (!epoch.dataset) this.#publish(epoch);
    if (epoch.hasGrown()) this.#hasNewCatalog = true;
    this.#wildSinceMs ??= nowMs;
    if (
      this.retainNs !== undefined &&
      nowMs - this.#wildSinceMs > Math.max(WILD_LIFETIME_MS, Number(this.retainNs) / 1e6)
    ) {
      this.#wildSinceMs = nowMs;
      epoch.evictWild();
    }
    // Derived series read rows before those are evicted. Paths are resolved only if there is something new to find.
    const schedule = { liveNowMs: isFinished ? undefined : nowMs };
    this.#note(this.#hasNewCatalog ? derivations.refresh(schedule) : stores.derived.scheduleAll(schedule));
    if (this.retainNs !== undefined && (isFinished || nowMs >= this.#nextEvictionMs)) {
      const startMs = performance.now();
      this.#note(epoch.evictToWindow(this.retainNs, nowMs));
      this.#nextEvictionMs = nowMs + (performance.now() - startMs) / EVICTION_SHARE;
    }
    if (isFinished) unwrap(stores.engine.sealDataset(epoch.id));
    epoch.isFinished = isFinished;
    this.newestTime = epoch.newestTime;
  }

  /** Makes room, oldest data first. Tells whether it had to. */
  #boundMemory(nowMs: number): boolean {
    if (this.maxMemoryBytes === Infinity) return false;
    let evicted = 0;
    for (let excess; (excess = this.storedBytes - this.maxMemoryBytes) > 0;) {
      const oldest = this.#epochs[0]!;
      const [mostBytes, entriesBefore] = [oldest.storedBytes - excess, oldest.entryCount];
      if (mostBytes > 0) this.#note(shrinkTo(oldest, mostBytes, nowMs));
      const stays = oldest === this.#current || oldest.storedBytes <= mostBytes;
      evicted += entriesBefore - (stays ? oldest.entryCount : 0);
      if (stays) break;
      this.#epochs.shift();
      for (const { code, message, count } of oldest.host.warnings.list())
        this.#current.host.warnings.add(code, message, count);
      this.#host.discard(oldest.id);
      this.#hasNewCatalog = true;
    }
    if (evicted > 0)
      this.warn(
        "evicted",
        "the oldest rows and objects made room for new ones; raise --max-memory to keep more",
        evicted,
      );
    return evicted > 0;
  }

  #note(topics: readonly TopicId[]): void {
    for (const topic of topics) this.#changed.add(topic);
  }
}
