// Stores what a live session has decoded, and starts a new run where its clock restarts.
import { type DatasetId, type ReportView, type Timestamp, type TopicId, unwrap, type Value } from "@pj/base";
import type { Decoded } from "@pj/pipeline/internal/decode";
import type { Dataset, StoredDataset } from "../dataset.js";
import type { Derivations } from "../derive/derivations.js";
import type { Stores } from "../stores.js";
import { writeNote } from "../load/write-decoded.js";
import { nameOfRun } from "../load/loaded-runs.js";
import { type BlockRows, inMessageOrder } from "../restarts/block-rows.js";
import { Splitter } from "../restarts/splitter.js";
import type { KeyTopics } from "../split/key-topics.js";
import { splitBlock } from "../split/split-block.js";
import { LiveRun, type SessionTotals } from "./live-run.js";
import type { ArrivedRows, LiveCommit } from "./live-session.js";
import { shrinkTo } from "./memory-bound.js";

/** What a live session needs of its runtime. */
export interface LiveHost {
  readonly stores: Stores;
  readonly derivations: Derivations;
  /** Keeps the named elements of long arrays up to date, and tells whether that has added a field. */
  readonly elements: { follow(dataset: DatasetId): boolean };
  /** Lists a dataset of the stores. Paths and derived series that meant `previous` mean the new one from now on. */
  adopt(id: DatasetId, name: string, previous: StoredDataset | undefined): StoredDataset;
  discard(id: DatasetId): void;
}

/** Outliers stay in sight for at least this long. */
const OUTLIER_LIFETIME_MS = 30_000;
/** Retention visits every topic. With thousands of them it skips commits, so as to take only this share of the time. */
const EVICTION_SHARE = 0.05;

/** A session's datasets: it writes to the newest, starts another when a clock is reset, and keeps all within bounds. */
export class LiveStore implements ReportView, SessionTotals {
  retainNs: bigint | undefined;
  maxMemoryBytes: number = Infinity;
  isPaused = false;
  newestTime: Timestamp | undefined;
  rows = 0;
  /** If set, rows gather here for their taker, and are not stored. */
  handedOn: ArrivedRows[] | undefined;
  readonly warningCounts: Map<string, number> = new Map();
  readonly objectMetadata: SessionTotals["objectMetadata"] = new Map();
  readonly #host: LiveHost;
  readonly #keys: KeyTopics;
  #runs: LiveRun[];
  #runCount = 1;
  readonly #name: string;
  #published: StoredDataset | undefined;
  #outliersSinceMs: number | undefined;
  #nextEvictionMs = 0;
  readonly #changed = new Set<TopicId>();
  #hasNewCatalog = false;
  #hasNews = false;
  #mayHaveGrown = false;
  #nowMs = 0;
  readonly #splitter = new Splitter<BlockRows>({
    store: (rows, rowStart, rowEnd, shiftNs) => {
      const block = rows.slice(rowStart, rowEnd, shiftNs);
      if (!this.handedOn) this.#current.store(block, this.#nowMs);
      else if (block.times.length > 0) {
        this.handedOn.push(block);
        this.rows += block.times.length;
      }
      this.#hasNews = this.#mayHaveGrown = true;
    },
    read: (topic) => this.#current.read(topic),
    startDataset: () => this.#startRun(),
    warn: (code, message) => this.warn(code, message),
  });

  constructor(host: LiveHost, name: string, keys: KeyTopics) {
    this.#host = host;
    this.#keys = keys;
    const { unorderedTopics } = this.#splitter;
    keys.onTopic = (topic, parent) => unorderedTopics.has(parent) && unorderedTopics.add(topic);
    this.#runs = [new LiveRun(host.stores, name, this)];
    this.#name = this.#publish(this.#current).name;
  }

  get datasets(): Dataset[] {
    return this.#runs.flatMap(({ dataset }) => dataset ?? []);
  }

  get storedBytes(): number {
    return this.#runs.reduce((sum, { storedBytes }) => sum + storedBytes, 0);
  }

  get #current(): LiveRun {
    return this.#runs.at(-1)!;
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
      if (note.kind === "topic" && note.isUnordered) this.#splitter.unorderedTopics.add(note.topic);
      if (note.kind === "object-topic") this.objectMetadata.set(note.topic, note.metadata);
      // A topic or field that cannot be made is counted with the rows that need it.
      if (note.kind === "warning") this.warn(note.code, note.message, note.count);
      else if ((this.handedOn || this.#keys.isInUse) && (note.kind === "topic" || note.kind === "field")) continue;
      else if (writeNote(this.#current.host.view, note).ok) this.#hasNewCatalog = true;
    }
    this.#nowMs = nowMs;
    const parts = this.#keys.isInUse ? blocks.flatMap((block) => splitBlock(block, this.#keys)) : blocks;
    this.#splitter.add(inMessageOrder(parts, nowMs * 1e6));
  }

  /** Says that nothing more has arrived up to this time, which may settle what is held back. */
  noteSilence(arrivalNs: number): void {
    this.#splitter.noteSilence(arrivalNs);
  }

  /** Makes what was written visible, derives, and evicts. `isLast` says that no more will come. Gives any change. */
  commit(nowMs: number, isLast = false): LiveCommit | undefined {
    const judgedAtMs = isLast ? Infinity : nowMs;
    this.#nowMs = nowMs;
    if (isLast) this.#splitter.finish();
    if (isLast) this.#keys.finish(this);
    for (const run of this.#runs.filter(({ isFinished }) => !isFinished)) {
      this.#note(run.commit(judgedAtMs));
      if (!this.isPaused) this.#show(run, nowMs, isLast || run !== this.#current);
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
    for (const run of this.#runs) if (!run.isFinished) this.#note(isPaused ? run.pause() : run.resume());
  }

  /** Whether rows may still reach a dataset. */
  isWriting(dataset: Dataset): boolean {
    return this.#runs.some((run) => run.dataset === dataset && !run.isFinished);
  }

  /** Lets go of the datasets that the runtime no longer has. */
  forget(isGone: (dataset: Dataset) => boolean): void {
    this.#runs = this.#runs.filter(({ dataset }) => !dataset || !isGone(dataset));
  }

  #startRun(): true {
    const old = this.#current;
    const fresh = new LiveRun(this.#host.stores, nameOfRun(this.#name, this.#runCount++), this);
    this.#runs.push(fresh);
    if (this.isPaused) fresh.pause();
    for (const [key, value] of old.host.metadata) this.setMetadata(key, value);
    return true;
  }

  #publish(run: LiveRun): StoredDataset {
    const dataset = this.#host.adopt(run.id, run.name, this.#published);
    dataset.reports.push(run.host);
    this.#hasNewCatalog = true;
    return (this.#published = run.dataset = dataset);
  }

  #show(run: LiveRun, nowMs: number, isFinished: boolean): void {
    const { derivations, stores } = this.#host;
    if (!run.dataset) this.#publish(run);
    if (run.hasGrown()) this.#hasNewCatalog = true;
    if (this.#host.elements.follow(run.id)) this.#hasNewCatalog = true;
    this.#outliersSinceMs ??= nowMs;
    if (
      this.retainNs !== undefined &&
      nowMs - this.#outliersSinceMs > Math.max(OUTLIER_LIFETIME_MS, Number(this.retainNs) / 1e6)
    ) {
      this.#outliersSinceMs = nowMs;
      run.evictOutliers();
    }
    // Derived series read rows before those are evicted. Paths are resolved only if there is something new to find.
    const schedule = { liveNowMs: isFinished ? undefined : nowMs };
    this.#note(this.#hasNewCatalog ? derivations.refresh(schedule) : stores.derived.scheduleAll(schedule));
    if (this.retainNs !== undefined && (isFinished || nowMs >= this.#nextEvictionMs)) {
      const startMs = performance.now();
      this.#note(run.evictToWindow(this.retainNs, nowMs));
      this.#nextEvictionMs = nowMs + (performance.now() - startMs) / EVICTION_SHARE;
    }
    if (isFinished) unwrap(stores.engine.sealDataset(run.id));
    run.isFinished = isFinished;
    this.newestTime = run.newestTime;
  }

  /** Makes room, oldest data first. Tells whether it had to. */
  #boundMemory(nowMs: number): boolean {
    if (this.maxMemoryBytes === Infinity) return false;
    let evicted = 0;
    for (let excess; (excess = this.storedBytes - this.maxMemoryBytes) > 0;) {
      const oldest = this.#runs[0]!;
      const [mostBytes, entriesBefore] = [oldest.storedBytes - excess, oldest.entryCount];
      if (mostBytes > 0) this.#note(shrinkTo(oldest, mostBytes, nowMs));
      const stays = oldest === this.#current || oldest.storedBytes <= mostBytes;
      evicted += entriesBefore - (stays ? oldest.entryCount : 0);
      if (stays) break;
      this.#runs.shift();
      this.#current.host.warnings.addAll(oldest.host.warnings.list());
      this.#host.discard(oldest.id);
      this.#hasNewCatalog = true;
    }
    if (evicted > 0)
      this.warn(
        "evicted",
        "the oldest rows and objects made room for new ones; raise `maxMemoryBytes` to keep more",
        evicted,
      );
    return evicted > 0;
  }

  #note(topics: readonly TopicId[]): void {
    for (const topic of topics) this.#changed.add(topic);
  }
}
