import { PjError } from "@pj/base";
import type { LiveSession, SeriesInfo } from "@pj/runtime";
import { groupDigits } from "../output/human.js";
import { printable } from "../output/printable.js";
import { styled } from "../output/style.js";
import { printStatus } from "../session/live-inputs.js";
import type { OpenInputs } from "../session/open-inputs.js";
import { Session } from "../session/session.js";
import { figureOf } from "./figure.js";
import { listenForKeys, LiveScreen } from "./live-screen.js";
import { terminalLines, terminalSize } from "./terminal.js";

const FRAME_MS = 100;
/** How many series are plotted when none is named. A sender's keys are not known beforehand, so more are no error. */
const MOST_UNNAMED = 6;
const CTRL_C = "\u0003";

/** The same session with only its first few numeric series, if none were named, and a note on the others. */
export function narrow(
  session: Session,
  { wanted }: OpenInputs,
  keeps: (info: SeriesInfo) => boolean = () => true,
): { session: Session; note: string } {
  const all = session.numericSeries("cannot be plotted").filter(keeps);
  const shown = wanted.paths ? all : all.slice(0, MOST_UNNAMED);
  if (shown.length === 0) return { session, note: "" };
  return {
    session: new Session(session.runtime, { ...wanted, topics: undefined, paths: shown.map(({ name }) => name) }),
    note:
      shown.length < all.length ? `the first ${shown.length} of ${all.length} series; pick others with --series` : "",
  };
}

function figuresLine(sessions: readonly LiveSession[]): string {
  const all = sessions.map((session) => session.stats());
  const sum = (key: "rowsPerSecond" | "dropped" | "badMessages"): string =>
    groupDigits(Math.round(all.reduce((total, stats) => total + stats[key], 0)));
  const lagMs = Math.round(Math.max(...all.map((stats) => stats.lagMs)));
  return `${sum("rowsPerSecond")} rows/s, lag ${lagMs} ms, ${sum("dropped")} dropped, ${sum("badMessages")} bad`;
}

/** The plot of the series that have appeared so far, in the newest dataset of each input. */
function plotLines(inputs: OpenInputs): string[] {
  const { runtime, wanted, live } = inputs;
  const waiting: string[] = [];
  const paths = wanted.paths?.filter((path) => {
    try {
      return runtime.resolve(path).length > 0;
    } catch (thrown) {
      if (!(thrown instanceof PjError)) throw thrown;
      waiting.push(printable(`waiting: ${thrown.message}`));
      return false;
    }
  });
  if (paths?.length === 0) return waiting;
  const leftBehind = live.sessions.flatMap(({ datasets }) => datasets.slice(0, -1));
  const size = terminalSize();
  try {
    const { session, note } = narrow(
      new Session(runtime, { ...wanted, paths }),
      inputs,
      ({ dataset }) => !leftBehind.includes(dataset),
    );
    return [
      ...waiting,
      ...(note ? [styled("dim", note)] : []),
      ...terminalLines(figureOf(session, 2 * size.columns), size),
    ];
  } catch (thrown) {
    if (!(thrown instanceof PjError)) throw thrown;
    return [...waiting, thrown.code === "no-samples" ? "waiting for samples" : printable(thrown.message)];
  }
}

/** Redraws a plot of live inputs on the terminal until they end. */
export class LivePlot {
  readonly #screen = new LiveScreen();
  readonly #isQuiet: boolean;
  #status = "";

  constructor(isQuiet: boolean) {
    this.#isQuiet = isQuiet;
  }

  /** Takes a source's change of state. */
  tell(text: string): void {
    this.#status = text;
    if (!this.#screen.isTaken || !process.stderr.isTTY) printStatus(text, this.#isQuiet);
  }

  /** Space pauses and q quits, unless standard input is one of the inputs. */
  async watch(inputs: OpenInputs, readsKeys: boolean): Promise<void> {
    const { live } = inputs;
    const [first] = live.sessions as [LiveSession];
    const onKey = (key: string): void => {
      const pauses = !first.isPaused;
      if (key === " ") for (const session of live.sessions) session[pauses ? "pause" : "resume"]();
      else if (key === "q" || key === CTRL_C) void live.close();
    };
    const stopKeys = readsKeys ? listenForKeys(onKey) : undefined;
    const hint = readsKeys && process.stdin.isTTY ? "space pauses, q quits" : "Ctrl-C ends";
    const timer = setInterval(() => {
      if (live.sessions.every((session) => session.stats().messages === 0)) return;
      const state = first.isPaused ? "paused" : printable(this.#status);
      const head = [state, figuresLine(live.sessions), hint].filter(Boolean).join(" | ");
      this.#screen.draw([styled("dim", head), ...plotLines(inputs)]);
    }, FRAME_MS);
    await live.ended;
    clearInterval(timer);
    stopKeys?.();
    this.#screen.leave();
  }
}
