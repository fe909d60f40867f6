import { type Channel, type RawMessage, unwrap } from "@pj/base";
import { openRecorder } from "@pj/standard/node";
import { UsageError } from "../exit.js";
import type { GeneralFlags } from "../flags/flag-groups.js";
import { printable } from "../output/printable.js";
import { isOwnTraffic } from "./own-traffic.js";
import { RunningWarnings } from "./running-warnings.js";
import { stopOnSignals } from "./stopping.js";

/** Records what a command receives while it does something else with it. */
export interface SideRecording {
  readonly tap: (channel: Channel, message: RawMessage) => void;
  /** Drains, and gives the exit status. It throws if the recording has failed, and can be called again. */
  finish(): Promise<number>;
}

/** Starts `--record`. If the recording fails, that is said at once, and the command goes on. */
export async function recordBeside(
  journal: string,
  urls: readonly string[],
  flags: GeneralFlags,
): Promise<SideRecording> {
  if (urls.length === 0) throw new UsageError("--record needs a live input; name a URL such as udp://127.0.0.1:9870");
  const warnings = new RunningWarnings(flags);
  const recorder = await openRecorder(journal, warnings);
  const { log } = recorder;
  // The command does the stopping. This keeps a signal that arrives twice from cutting the drain short.
  stopOnSignals();
  void log.stopped.then((outcome) => {
    if (!outcome.ok) process.stderr.write(`the recording has stopped: ${printable(outcome.error.message)}\n`);
  });
  let finished: Promise<number> | undefined;
  async function finish(): Promise<number> {
    const closed = await log.close();
    const status = warnings.finish();
    unwrap(closed);
    return status;
  }
  return {
    tap(channel, message) {
      if (!isOwnTraffic(journal, channel.topic)) recorder.deliver(channel, message);
    },
    finish: () => (finished ??= finish()),
  };
}
