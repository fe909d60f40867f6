// The threads that decompress a file's chunks for one load.
import type { PackedBlock } from "@pj/base";
import { type SpawnWorker, WorkerPool } from "@pj/pipeline";

/** Threads whose module calls `decompressTask` for each task. */
export interface DecompressWorkers {
  readonly spawn: SpawnWorker;
  /** How many cores the machine has. With one, no thread is started. */
  readonly coreCount: number;
}

/** The one thread that decodes keeps no more than these busy. */
const MOST_WORKERS = 4;

/** Starts its threads when it is first asked, and declines until they run, so that no load waits for them. */
export class DecompressPool {
  readonly #workers: DecompressWorkers;
  #pool: WorkerPool<PackedBlock, Uint8Array | undefined> | undefined;
  #state: "starting" | "ready" | "failed" = "starting";

  constructor(workers: DecompressWorkers) {
    this.#workers = workers;
  }

  async decompress(block: PackedBlock, isMostOfTheWork: boolean): Promise<Uint8Array | undefined> {
    const pool = (this.#pool ??= this.#start(block.codec, isMostOfTheWork));
    // A file in memory is read without a turn of the event loop, which the threads' first answers need.
    if (this.#state === "starting") return new Promise((resolve) => setTimeout(() => resolve(undefined)));
    if (this.#state === "failed") return undefined;
    // A copy, as posting a view would copy all of its buffer.
    const reply = await pool.run({ ...block, packed: new Uint8Array(block.packed) });
    if (!reply.ok) this.#state = "failed";
    return reply.ok ? reply.value : undefined;
  }

  async close(): Promise<void> {
    await this.#pool?.abort();
  }

  #start(codec: string, isMostOfTheWork: boolean): WorkerPool<PackedBlock, Uint8Array | undefined> {
    const { spawn, coreCount } = this.#workers;
    // This thread needs a core of its own, unless it would mostly wait.
    const size = Math.min(isMostOfTheWork ? coreCount : coreCount - 1, MOST_WORKERS);
    const pool = new WorkerPool<PackedBlock, Uint8Array | undefined>({ spawn, size, attempts: 1 });
    // A task with no bytes only asks whether a thread has started.
    const greetings = Array.from({ length: size }, () => pool.run({ codec, packed: new Uint8Array(), statedBytes: 0 }));
    void Promise.all(greetings).then((replies) => (this.#state = replies.every(({ ok }) => ok) ? "ready" : "failed"));
    return pool;
  }
}
