// Takes over the terminal for a live plot: its screen, and its keys.

const ENTER = "\u001b[?1049h\u001b[?25l\u001b[?7l";
const LEAVE = "\u001b[?7h\u001b[?25h\u001b[?1049l";

/** The terminal's alternate screen, taken when first drawn on. Leaving it puts back what the user had there. */
export class LiveScreen {
  #isTaken = false;
  readonly #onExit = (): void => this.leave();

  get isTaken(): boolean {
    return this.#isTaken;
  }

  /** Draws over the last frame, which flickers less than clearing it. A slow terminal skips frames. */
  draw(lines: readonly string[]): void {
    if (process.stdout.writableNeedDrain) return;
    if (!this.#isTaken) process.once("exit", this.#onExit);
    const frame = lines.slice(0, process.stdout.rows || lines.length).join("\u001b[K\n");
    process.stdout.write(`${this.#isTaken ? "" : ENTER}\u001b[H${frame}\u001b[J`);
    this.#isTaken = true;
  }

  leave(): void {
    if (this.#isTaken) process.stdout.write(LEAVE);
    this.#isTaken = false;
    process.off("exit", this.#onExit);
  }
}

/** Hears single keys, if standard input is a terminal. Gives a function that stops that. */
export function listenForKeys(onKey: (key: string) => void): () => void {
  const { stdin } = process;
  if (!stdin.isTTY) return () => {};
  const onData = (keys: Buffer): void => {
    for (const key of keys.toString()) onKey(key);
  };
  stdin.setRawMode(true).on("data", onData);
  return () => stdin.off("data", onData).setRawMode(false).pause();
}
