import type { Problem } from "@pj/base";
import type { ConnectOptions, LiveSession, Runtime } from "@pj/runtime";
import { UsageError } from "../exit.js";
import type { LiveFlags } from "../flags/flag-groups.js";
import { parseCount, parseDuration, parseSize } from "../flags/parse-values.js";
import { printable } from "../output/printable.js";

/** What the live flags ask for. */
export interface LiveBounds extends Pick<ConnectOptions, "retainNs" | "maxMemoryBytes" | "workers"> {
  readonly durationMs: number | undefined;
}

/** A timer cannot wait longer than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

function parsePositive(flag: string, text: string): bigint {
  const ns = parseDuration(flag, text);
  if (ns <= 0n) throw new UsageError(`${flag}: "${text}" is no time at all; write 2.5s, 300ms or 10min`);
  return ns;
}

/** A command that `follows` its inputs may run for days, so it has bounds by default. */
export function parseBounds(flags: LiveFlags, follows: boolean): LiveBounds {
  const { duration, retain = follows ? "60s" : "off", maxMemory = follows ? "1GiB" : "off", workers } = flags;
  return {
    durationMs: duration === undefined ? undefined : Number(parsePositive("--duration", duration)) / 1e6,
    retainNs: retain === "off" ? undefined : parsePositive("--retain", retain),
    maxMemoryBytes: maxMemory === "off" ? undefined : parseSize("--max-memory", maxMemory),
    workers: workers === undefined ? undefined : parseCount("--workers", workers, 0),
  };
}

/** Refuses a `--duration` with nothing to end, which would otherwise pass for a way to cut a file. */
export function checkHasLive(urls: readonly string[], { duration }: LiveFlags): void {
  if (duration !== undefined && urls.length === 0)
    throw new UsageError("--duration ends a live capture; for a part of a recording, pass --from and --to");
}

/** Prints a source's change of state. Scripts wait for the line that says it is ready, so that is never left out. */
export function printStatus(text: string, isQuiet: boolean): void {
  if (!isQuiet || /^(listening on|connected to) /.test(text)) process.stderr.write(`${printable(text)}\n`);
}

/** The live URLs of a command line, received together until `--duration` is over, a signal comes, or all have ended. */
export class LiveInputs {
  readonly sessions: LiveSession[] = [];
  /** Settles when all have ended, with why any of them failed. */
  ended: Promise<Problem[]> = Promise.resolve([]);
  #isClosed = false;
  #timer: NodeJS.Timeout | undefined;
  readonly #onSignal = (): void => void this.close();

  /** If one cannot be opened, it closes the others and throws. */
  async connect(
    runtime: Runtime,
    urls: readonly string[],
    { durationMs, ...options }: LiveBounds & ConnectOptions,
  ): Promise<void> {
    if (urls.length === 0) return;
    for (const signal of SIGNALS) process.once(signal, this.#onSignal);
    const maxMemoryBytes = options.maxMemoryBytes && options.maxMemoryBytes / urls.length;
    try {
      for (const url of urls) this.sessions.push(await runtime.connect(url, { ...options, maxMemoryBytes }));
    } catch (thrown) {
      await this.close();
      throw thrown;
    }
    this.ended = Promise.all(this.sessions.map(({ ended }) => ended)).then((outcomes) => {
      this.#stopWaiting();
      return outcomes.flatMap((outcome) => (outcome.ok ? [] : [outcome.error]));
    });
    if (this.#isClosed) await this.close();
    else if (durationMs !== undefined) this.#closeAfter(durationMs);
  }

  /** Ends them all, and keeps what they have received. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#stopWaiting();
    await Promise.all(this.sessions.map((session) => session.close()));
  }

  #closeAfter(ms: number): void {
    const then = (): void => (ms > LONGEST_TIMER_MS ? this.#closeAfter(ms - LONGEST_TIMER_MS) : void this.close());
    this.#timer = setTimeout(then, Math.min(ms, LONGEST_TIMER_MS));
  }

  /** From now on Ctrl-C ends the process, as usual. */
  #stopWaiting(): void {
    clearTimeout(this.#timer);
    for (const signal of SIGNALS) process.off(signal, this.#onSignal);
  }
}
