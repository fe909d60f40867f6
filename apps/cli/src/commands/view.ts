import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createRuntime } from "@pj/standard/node";
import { Backend } from "@pj/viewer-backend";
import open from "open";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { parseCount } from "../flags/parse-values.js";
import { recordBeside, type SideRecording } from "../journal/side-recording.js";
import { readPageFiles } from "../server/page-files.js";
import { planView } from "../server/plan-view.js";
import { ViewerServer } from "../server/viewer-server.js";
import { LiveInputs, parseBounds, printStatus } from "../session/live-inputs.js";
import { reportWarnings } from "../session/report-warnings.js";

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
  const port = parseCount("--port", text, 0);
  if (port > LAST_PORT) throw new UsageError(`--port: ${port} is too high; write one up to ${LAST_PORT}`);
  return port;
}

/** `pj view`. It serves until it is interrupted. */
export async function run(inputs: string[], flags: ViewFlags): Promise<number> {
  const [host, port, isQuiet] = [flags.host || "127.0.0.1", parsePort(flags.port), flags.quiet === true];
  const bounds = parseBounds(flags, true);
  const runtime = createRuntime();
  if (flags.plugin) await (await import("../session/load-plugins.js")).loadPlugins(runtime, flags.plugin);
  const plan = await planView(runtime, inputs, flags);
  const backend = new Backend(runtime);
  const server = new ViewerServer({ host, port, backend, files: await readPageFiles() });
  const url = await server.listen();

  const live = new LiveInputs();
  const stop = new AbortController();
  const stopped = once(stop.signal, "abort");
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  void stopped.then(() => backend.close());
  let recording: SideRecording | undefined;
  try {
    if (flags.record !== undefined) recording = await recordBeside(flags.record, plan.liveUrls, flags);
    await live.connect(runtime, plan.liveUrls, {
      ...plan.options,
      ...bounds,
      tap: recording?.tap,
      onStatus: (text) => printStatus(text, isQuiet),
    });
    for (const session of live.sessions) backend.follow(session, bounds.retainNs);
    const loaded = plan.load(backend, live.sessions, stop.signal);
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
    if (live.sessions.length > 0) await stopped.then(() => live.close());
    const status = reportWarnings(runtime, skipped, flags);
    await stopped;
    plan.finish();
    return (await recording?.finish()) || status;
  } finally {
    await live.close();
    await server.close();
    await recording?.finish();
  }
}
