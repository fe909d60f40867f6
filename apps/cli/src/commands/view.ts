// `pj view`: serves the viewer until it is interrupted.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { captureLive, type LiveCapture } from "@pj/inputs";
import { serverOf } from "@pj/server";
import { listen } from "@pj/server/node";
import open from "open";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { countFlag } from "../flags/parse-values.js";
import { following, prepare } from "../flags/to-options.js";
import { reportWarnings } from "../output/warnings.js";
import { readPageFiles } from "../server/page-files.js";
import { planView } from "../server/plan-view.js";
import { recordBeside, type SideRecording } from "../server/side-recording.js";
import { stopOnSignals } from "../signals.js";

interface ViewFlags extends DataFlags {
  readonly host?: string;
  readonly port?: string;
  readonly layout?: string;
  readonly record?: string;
  readonly open: boolean;
}

const LAST_PORT = 65_535;
/** A load that fails sooner than this opens no browser. One that takes longer shows its progress there. */
const HEAD_START_MS = 700;

function parsePort(text = "0"): number {
  const port = countFlag("--port", text)!;
  if (port > LAST_PORT) throw new UsageError(`--port: ${port} is too high; write one up to ${LAST_PORT}`);
  return port;
}

/** Runs the command. */
export async function run(inputs: string[], flags: ViewFlags): Promise<number> {
  const [host, port, isQuiet] = [flags.host || "127.0.0.1", parsePort(flags.port), flags.quiet === true];
  const { runtime, options } = await prepare(inputs, following(flags));
  const plan = await planView(runtime, inputs, flags, options);
  const server = serverOf(runtime);
  const listening = await listen(runtime, { host, port, files: await readPageFiles() });
  const { url } = listening;

  const { signal } = stopOnSignals();
  const stopped = once(signal, "abort");
  let live: LiveCapture | undefined;
  void stopped.then(() => server.cancelLoads());
  let recording: SideRecording | undefined;
  try {
    if (flags.record !== undefined) recording = await recordBeside(flags.record, plan.liveUrls, options, flags);
    live = await captureLive(runtime, plan.liveUrls, {
      ...options,
      wantsTopic: plan.wantsTopic,
      tap: recording?.tap,
      sync: recording?.sync,
      signal,
    });
    const loaded = plan.load(server, live.sessions, signal);
    await Promise.race([loaded, sleep(HEAD_START_MS)]);

    process.stdout.write(`${url}\n`);
    if (!isQuiet)
      process.stderr.write("The viewer is at this URL. Anyone who has it can read the data. Ctrl-C stops.\n");
    // With no browser to start, as over SSH, the printed URL is all that is needed.
    if (flags.open)
      open(url).then(
        (child) => child.on("error", () => {}),
        () => {},
      );

    const skipped = await loaded;
    if (live.sessions.length > 0) await Promise.all([stopped, live.ended]);
    const status = reportWarnings(skipped, runtime.datasets, flags);
    await stopped;
    plan.finish();
    return (await recording?.finish()) || status;
  } finally {
    await live?.close();
    await listening.close();
    await recording?.finish();
  }
}
