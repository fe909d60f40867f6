// A pool of workers, the same in Node and in a browser.
import { fail, messageOf, type Result } from "@pj/base";
import type { SpawnWorker, WorkerPort } from "./worker-port.js";

/** How a {@link WorkerPool} runs. */
export interface PoolOptions {
  readonly spawn: SpawnWorker;
  /** The most workers. They start as tasks need them. */
  readonly size: number;
  /** How many workers may die on one task before it fails with `worker-died`. Default: 2. */
  readonly attempts?: number | undefined;
}

/** A pool as it is now. */
export interface PoolStats {
  readonly workers: number;
  readonly running: number;
  readonly waiting: number;
  readonly deaths: number;
}

interface Job<Task, Reply> {
  readonly task: Task;
  readonly settle: (outcome: Result<Reply>) => void;
  deaths: number;
}

/**
 * Runs tasks on workers, which take them one at a time from a shared queue, oldest first. A worker that dies is
 * replaced, and its task is done again. So a task is copied to its worker, never moved, and must be safe to repeat.
 */
export class WorkerPool<Task, Reply> {
  readonly #options: PoolOptions;
  readonly #waiting: Job<Task, Reply>[] = [];
  /** Each worker, with its job if it has one. */
  readonly #workers = new Map<WorkerPort, Job<Task, Reply> | undefined>();
  readonly #unsettled = new Set<Promise<unknown>>();
  #deaths = 0;
  #isClosed = false;

  constructor(options: PoolOptions) {
    if (!(options.size >= 1)) throw new RangeError("a pool needs a size of 1 or more");
    this.#options = options;
  }

  /** Gives the worker's reply, or why there is none. It never rejects. */
  run(task: Task): Promise<Result<Reply>> {
    if (this.#isClosed) return Promise.resolve(fail("closed", "the pool is closed; make a new one"));
    const outcome = new Promise<Result<Reply>>((settle) => this.#waiting.push({ task, settle, deaths: 0 }));
    this.#unsettled.add(outcome);
    void outcome.then(() => this.#unsettled.delete(outcome));
    this.#dispatch();
    return outcome;
  }

  /** Its workers and tasks now, and how many workers have died since it was made. */
  stats(): PoolStats {
    const running = [...this.#workers.values()].filter(Boolean).length;
    return { workers: this.#workers.size, running, waiting: this.#waiting.length, deaths: this.#deaths };
  }

  /** Finishes every task that it was given, and then ends the workers. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#unsettled);
    await this.abort();
  }

  /** Ends the workers at once. Unfinished tasks fail with `cancelled`. */
  async abort(): Promise<void> {
    this.#isClosed = true;
    const workers = [...this.#workers];
    this.#workers.clear();
    for (const job of [...this.#waiting.splice(0), ...workers.map(([, running]) => running)])
      job?.settle(fail("cancelled", "the work was cancelled"));
    await Promise.all(workers.map(async ([worker]) => worker.terminate()));
  }

  #dispatch(): void {
    while (this.#waiting.length > 0) {
      const idle = [...this.#workers].find(([, job]) => !job)?.[0];
      if (!idle && this.#workers.size >= this.#options.size) return;
      const job = this.#waiting.shift()!;
      try {
        const worker = idle ?? this.#spawn();
        worker.post(job.task);
        this.#assign(worker, job);
      } catch (thrown) {
        job.settle(fail("task-failed", `a task could not be handed to a worker: ${messageOf(thrown)}`));
      }
    }
  }

  #assign(worker: WorkerPort, job: Job<Task, Reply> | undefined): void {
    this.#workers.set(worker, job);
    worker.setBusy?.(job !== undefined);
  }

  #spawn(): WorkerPort {
    const worker: WorkerPort = this.#options.spawn({
      message: (outcome) => {
        const job = this.#workers.get(worker);
        if (!job) return;
        this.#assign(worker, undefined);
        job.settle(outcome as Result<Reply>);
        this.#dispatch();
      },
      death: (reason) => this.#onDeath(worker, reason),
    });
    this.#assign(worker, undefined);
    return worker;
  }

  #onDeath(worker: WorkerPort, reason: string): void {
    const job = this.#workers.get(worker);
    if (!this.#workers.delete(worker)) return;
    this.#deaths++;
    void worker.terminate();
    if (job && ++job.deaths < (this.#options.attempts ?? 2)) this.#waiting.unshift(job);
    else job?.settle(fail("worker-died", `a worker died on this task: ${reason}`));
    this.#dispatch();
  }
}
