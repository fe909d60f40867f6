// `pj view --record`: records what the viewer receives.
import { type LoadOptions, unwrap } from "@pj/base";
import { openTap, type RecordingTap } from "@pj/recorder";
import { UsageError } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { printStatus, RunningWarnings } from "../output/warnings.js";

/** A recording that is under way. */
export interface SideRecording extends Pick<RecordingTap, "tap" | "sync"> {
  /** Drains, and gives the exit status. It throws if the recording has failed, and can be called again. */
  finish(): Promise<number>;
}

/** Starts it. If the recording fails, that is said at once, and the command goes on. */
export async function recordBeside(
  journal: string,
  urls: readonly string[],
  options: LoadOptions,
  flags: GeneralFlags,
): Promise<SideRecording> {
  if (urls.length === 0) throw new UsageError("--record needs a live input; name a URL such as udp://127.0.0.1:9870");
  const warnings = new RunningWarnings(flags);
  const { tap, sync, log } = await openTap(journal, warnings, options);
  void log.stopped.then((outcome) => outcome.ok || printStatus(`the recording has stopped: ${outcome.error.message}`));
  let finished: Promise<number> | undefined;
  async function finish(): Promise<number> {
    const closed = await log.close();
    const status = warnings.finish();
    unwrap(closed);
    return status;
  }
  return { tap, sync, finish: () => (finished ??= finish()) };
}
