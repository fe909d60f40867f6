// Shows how far long work has come.
import { printable } from "@pj/base";

const QUIET_START_MS = 300;
const REDRAW_MS = 80;
const BAR_CELLS = 24;

/** A bar on standard error. It appears only on a terminal, and only once the work has proved to be long. */
export class ProgressBar {
  #nextDrawMs: number;
  #isShown = false;

  constructor(isQuiet: boolean = false) {
    this.#nextDrawMs = isQuiet || !process.stderr.isTTY ? Infinity : performance.now() + QUIET_START_MS;
  }

  update(label: string, done: number, total: number): void {
    if (performance.now() < this.#nextDrawMs) return;
    this.#nextDrawMs = performance.now() + REDRAW_MS;
    const share = Math.min(1, Math.max(0, done / total || 0));
    const bar = "█".repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    const line = `${bar} ${String(Math.floor(share * 100)).padStart(3)}% ${printable(label)}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) process.stderr.write("\r\x1b[K");
    this.#isShown = false;
  }
}

/** Runs work under a bar, which is gone when the work ends. */
export function withProgress<T>(
  label: string,
  isQuiet: boolean | undefined,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new ProgressBar(isQuiet);
  return work((done, total) => bar.update(label, done, total)).finally(() => bar.clear());
}
