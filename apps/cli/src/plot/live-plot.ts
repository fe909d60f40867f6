// Plots a live source in the terminal, and draws it again as rows arrive.
import { PjError, printable } from "@pj/base";
import { showCount } from "@pj/charts/format";
import type { WatchedCapture } from "@pj/inputs";
import { type LiveSession, SelectedData, type SeriesInfo } from "@pj/runtime";
import { inFlags } from "../flags/in-flags.js";
import { styled } from "../output/style.js";
import { printStatus } from "../output/warnings.js";
import { listenForKeys, LiveScreen } from "./live-screen.js";
import { terminalPlot } from "./terminal.js";

const FRAME_MS = 100;
/** How many series are plotted when none is named. A sender's keys are not known beforehand, so more are no error. */
const MOST_UNNAMED = 6;
/** How much time a frame shows, unless `--from` says otherwise. The plot at the end shows all that was kept. */
const WINDOW_NS = 60_000_000_000n;
const CTRL_C = "\u0003";

/** The same selection with only its first few numeric series, if none were named, and a note on the others. */
export function narrow(
  data: SelectedData,
  keeps: (info: SeriesInfo) => boolean = () => true,
): { data: SelectedData; note: string } {
  const all = data.numericSeries("cannot be plotted").filter(keeps);
  const shown = data.options.series ? all : all.slice(0, MOST_UNNAMED);
  if (shown.length === 0) return { data, note: "" };
  return {
    data: new SelectedData(data.runtime, { ...data.options, topics: undefined, series: shown.map(({ name }) => name) }),
    note:
      shown.length < all.length ? `the first ${shown.length} of ${all.length} series; pick others with --series` : "",
  };
}

function figuresLine(sessions: readonly LiveSession[]): string {
  const all = sessions.map((session) => session.stats());
  const sum = (key: "rowsPerSecond" | "dropped" | "badMessages"): string =>
    showCount(Math.round(all.reduce((total, stats) => total + stats[key], 0)));
  const lagMs = Math.round(Math.max(...all.map((stats) => stats.lagMs)));
  return `${sum("rowsPerSecond")} rows/s, lag ${lagMs} ms, ${sum("dropped")} dropped, ${sum("badMessages")} bad`;
}

/** Where a frame starts, once there is more than its window to show. */
function windowStart(sessions: readonly LiveSession[]): bigint | undefined {
  const spans = sessions.flatMap(({ newestTime, datasets }) => {
    const { usualRange, displayOffsetNs } = datasets.at(-1)!;
    if (newestTime === undefined || !usualRange) return [];
    return [{ ns: newestTime - WINDOW_NS - displayOffsetNs, isFull: newestTime - usualRange.min > WINDOW_NS }];
  });
  const [first] = spans.sort((a, b) => Number(a.ns - b.ns));
  return first?.isFull ? first.ns : undefined;
}

/** The plot of the series that have appeared so far, in the newest dataset of each input. */
function plotLines(live: WatchedCapture): string[] {
  const { runtime } = live;
  const { from, to } = live.wanted;
  const wanted = { ...live.wanted, from: from ?? (to !== undefined ? undefined : windowStart(live.sessions)) };
  const waiting: string[] = [];
  const paths = wanted.series?.filter((path) => {
    try {
      return runtime.resolve(path).length > 0;
    } catch (thrown) {
      if (!(thrown instanceof PjError)) throw thrown;
      waiting.push(printable(`waiting: ${inFlags(thrown.message)}`));
      return false;
    }
  });
  if (paths?.length === 0) return waiting;
  const leftBehind = live.sessions.flatMap(({ datasets }) => datasets.slice(0, -1));
  try {
    const { data, note } = narrow(
      new SelectedData(runtime, { ...wanted, series: paths }),
      ({ dataset }) => !leftBehind.includes(dataset),
    );
    return [...waiting, ...(note ? [styled("dim", note)] : []), ...terminalPlot(data)];
  } catch (thrown) {
    if (!(thrown instanceof PjError)) throw thrown;
    return [...waiting, thrown.code === "no-samples" ? "waiting for samples" : printable(inFlags(thrown.message))];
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
  async watch(live: WatchedCapture, readsKeys: boolean): Promise<void> {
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
      this.#screen.draw([styled("dim", head), ...plotLines(live)]);
    }, FRAME_MS);
    await live.ended;
    clearInterval(timer);
    stopKeys?.();
    this.#screen.leave();
  }
}
