import { messageOf } from "@pj/base";
import type { AnswerOf, Method, RequestOf } from "@pj/viewer-backend/protocol";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ask, dataVersion } from "./connection.js";

/** The newest answer, with the request that it is to. While the next is on its way, the last one stays. */
export interface Query<M extends Method> {
  readonly request?: RequestOf<M>;
  readonly answer?: AnswerOf<M>;
  readonly failure?: string;
  readonly isStale: boolean;
}

/** How to spare the backend a costly query. */
export interface Pacing {
  /** Waits until the request has stayed the same for this long. */
  readonly settleMs?: number;
  /** Asks this often all the same, while the request keeps changing. */
  readonly atLeastEveryMs?: number;
  /** Set to ask only when the request changes, and not when the data does. */
  readonly ignoresData?: boolean;
}

/** Runs one job at a time, and of those that came meanwhile only the last. */
class LatestOnly {
  #next: (() => Promise<void>) | undefined;
  #isRunning = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | undefined;
  #hasRun = false;

  offer(job: () => Promise<void>, { settleMs = 0, atLeastEveryMs = Infinity }: Pacing): void {
    this.stop();
    this.#waitingSince ??= performance.now();
    const waitMs = this.#hasRun ? Math.min(settleMs, this.#waitingSince + atLeastEveryMs - performance.now()) : 0;
    if (waitMs > 0) this.#timer = setTimeout(() => void this.#run(job), waitMs);
    else void this.#run(job);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#next = undefined;
  }

  async #run(job: () => Promise<void>): Promise<void> {
    this.#next = job;
    if (this.#isRunning) return;
    this.#isRunning = this.#hasRun = true;
    for (let next: typeof job | undefined = job; next; next = this.#next) {
      this.#next = this.#waitingSince = undefined;
      await next();
    }
    this.#isRunning = false;
  }
}

const keyOf = (request: unknown): string =>
  JSON.stringify(request ?? null, (_key, value: unknown) => (typeof value === "bigint" ? String(value) : value));

/** Keeps the answer to a request up to date, with never more than one on its way. No request gives no answer. */
export function useQuery<M extends Method>(
  method: M,
  request: RequestOf<M> | undefined,
  pacing: Pacing = {},
): Query<M> {
  const [last, setLast] = useState<Omit<Query<M>, "isStale"> & { key?: string }>({});
  const runner = useMemo(() => new LatestOnly(), []);
  const key = `${pacing.ignoresData ? "" : dataVersion.value} ${keyOf(request)}`;
  useLayoutEffect(() => {
    if (!request) return runner.stop();
    const job = (): Promise<void> =>
      ask(method, request).then(
        (answer) => setLast({ key, request, answer }),
        (thrown: unknown) => setLast({ key, request, failure: messageOf(thrown) }),
      );
    runner.offer(job, pacing);
  }, [key]);
  useEffect(() => () => runner.stop(), []);
  return request ? { ...last, isStale: last.key !== key } : { isStale: false };
}
