// The `LogWriter` of a journal in a folder: appends, syncs and stops in order.
import { fail, type Failure, type LogMessage, type LogState, type LogWriter, OK, ok, type Result } from "@pj/base";
import { checkLogMessages } from "@pj/base/log-rules";
import { failureOf } from "../failure.js";
import { MarkWriter } from "../folder/durable-mark.js";
import type { JournalPorts } from "../ports.js";
import { JournalReader } from "../read/journal-reader.js";
import { Backlog } from "./backlog.js";
import { recover } from "./recover.js";
import type { Retention } from "./retention.js";
import { SegmentFiles } from "./segment-files.js";
import type { Settings } from "./settings.js";

/** Past this many unwritten bytes, an append waits. */
const MOST_BACKLOG_BYTES = 2 ** 22;
/** How often an idle writer looks for segments that have grown too old. */
const AGE_CHECK_MS = 1000;

/** A journal that is locked and recovered. */
export interface Recovered {
  readonly id: string;
  readonly nextOffset: bigint;
  readonly retention: Retention;
  readonly unlock: () => Promise<void>;
}

/** Appends are encoded at once. All I/O runs in one queue, which the first failure ends: a sync is never retried. */
export class JournalWriter extends JournalReader implements LogWriter {
  state: LogState = "running";
  readonly stopped: Promise<Result>;
  readonly #ports: JournalPorts;
  readonly #settings: Settings;
  readonly #recovered: Recovered;
  readonly #backlog: Backlog;
  readonly #files: SegmentFiles;
  readonly #mark: MarkWriter;
  /** Appends that wait for room. */
  readonly #waiting: (() => void)[] = [];
  #durable: bigint;
  #failure: Failure | undefined;
  #queue: Promise<void> = Promise.resolve();
  #isWriteQueued = false;
  /** A sync that is queued and has not begun, which later callers can share. */
  #nextSync: Promise<void> | undefined;
  #cancelSyncTimer: (() => void) | undefined;
  #cancelAgeTimer: (() => void) | undefined;
  #requestStop!: () => void;

  constructor(ports: JournalPorts, settings: Settings, recovered: Recovered) {
    super(ports, recovered.id);
    this.#ports = ports;
    this.#settings = settings;
    this.#recovered = recovered;
    this.#durable = recovered.nextOffset;
    this.#backlog = new Backlog(ports, recovered.id, recovered.nextOffset, settings);
    this.#files = new SegmentFiles(ports.folder);
    this.#mark = new MarkWriter(ports);
    this.stopped = new Promise<void>((resolve) => (this.#requestStop = resolve)).then(() => this.#stop());
    if (settings.retainNs !== undefined) this.#watchAges();
  }

  async append(messages: readonly LogMessage[]): Promise<Result<bigint>> {
    if (this.#failure) return this.#failure;
    if (this.state !== "running") return fail("closed", "the journal's writer is closed; open it again");
    const checked = checkLogMessages(messages);
    if (!checked.ok) return checked;
    const firstOffset = this.#backlog.nextOffset;
    this.#backlog.add(messages);

    const { syncMs } = this.#settings;
    if (syncMs === 0) await this.#sync();
    else {
      this.#cancelSyncTimer ??= this.#ports.clock.after(syncMs, () => void this.#sync());
      if (this.#backlog.pieceCount > 0) this.#write();
      if (this.#backlog.byteLength > MOST_BACKLOG_BYTES) await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    return this.#failure ?? ok(firstOffset);
  }

  async sync(): Promise<Result<bigint>> {
    await this.#sync();
    return this.#failure ?? ok(this.#durable);
  }

  override close(): Promise<Result> {
    if (this.state === "running" && !this.#failure) {
      this.#enter("draining");
      this.#backlog.finish();
      void this.#sync().then(this.#requestStop);
    }
    return super.close().then(() => this.stopped);
  }

  #write(): void {
    if (this.#isWriteQueued) return;
    this.#isWriteQueued = true;
    void this.#enqueue(() => {
      this.#isWriteQueued = false;
      return this.#writePieces();
    });
  }

  #sync(): Promise<void> {
    return (this.#nextSync ??= this.#enqueue(async () => {
      this.#cancelSyncTimer?.();
      this.#nextSync = this.#cancelSyncTimer = undefined;
      this.#backlog.seal();
      const end = this.#backlog.nextOffset;
      await this.#writePieces();
      if (end === this.#durable) return;
      await this.#files.sync();
      await this.#mark.publish(end);
      this.#noteDurable(end);
      await this.#recovered.retention.apply(end);
    }));
  }

  /** Writes only the pieces that exist now, so that a fast sender cannot hold off a sync. */
  async #writePieces(): Promise<void> {
    for (let left = this.#backlog.pieceCount; left > 0; left--) {
      const piece = this.#backlog.take();
      // Appends go on before the write has ended, so that encoding and I/O overlap.
      if (this.#backlog.byteLength <= MOST_BACKLOG_BYTES) this.#wakeAppends();
      await this.#files.write(piece);
      this.#recovered.retention.note(piece);
      this.#backlog.pool.give(piece.bytes);
      // Retention follows a sync, and must keep up however fast segments fill.
      if (piece.isLast && this.#settings.maxBytes !== undefined) void this.#sync();
    }
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(async () => {
      try {
        if (!this.#failure) await job();
      } catch (thrown) {
        this.#fail(thrown);
        this.#requestStop();
      }
    }));
  }

  #watchAges(): void {
    this.#cancelAgeTimer = this.#ports.clock.after(AGE_CHECK_MS, () => {
      this.#watchAges();
      void this.#enqueue(() => this.#recovered.retention.apply(this.#durable));
    });
  }

  #noteDurable(end: bigint): void {
    if (end <= this.#durable) return;
    this.#durable = end;
    this.#settings.onDurable?.(end);
  }

  #fail(thrown: unknown): void {
    this.#failure ??= failureOf(this.#ports.folder.path, "write-failed", thrown);
    this.#wakeAppends();
  }

  #wakeAppends(): void {
    for (const wake of this.#waiting.splice(0)) wake();
  }

  async #stop(): Promise<Result> {
    this.#enter("stopping");
    this.#cancelSyncTimer?.();
    this.#cancelAgeTimer?.();
    await this.#queue;
    const note = (thrown: unknown): void => this.#fail(thrown);
    await this.#files.close().catch(note);
    await this.#mark.close().catch(note);
    // Cutting the torn tail may free enough space to finish the segment. If not, the next writer does it.
    if (this.#failure?.error.code === "disk-full")
      await recover(this.#ports, this.id, () => {}).then((end) => this.#noteDurable(end), note);
    await this.#recovered.unlock().catch(note);
    this.#enter("stopped");
    return this.#failure ?? OK;
  }

  #enter(state: LogState): void {
    this.state = state;
    this.#settings.onState?.(state);
  }
}
