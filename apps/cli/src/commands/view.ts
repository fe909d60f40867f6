// `pj view`: serves the viewer until it is interrupted.
import { setTimeout as sleep } from "node:timers/promises";
import { unwrap } from "@pj/base";
import { serveInputs } from "@pj/view";
import open from "open";
import { UsageError } from "../exit.js";
import type { DataFlags } from "../flags/flag-groups.js";
import { countFlag } from "../flags/parse-values.js";
import { following, prepare } from "../flags/to-options.js";
import { printStatus, reportWarnings, RunningWarnings } from "../output/warnings.js";
import { readPageFiles } from "../server/page-files.js";
import { readLayout } from "../server/read-layout.js";
import { stopOnSignals } from "../signals.js";

interface ViewFlags extends DataFlags {
  readonly host?: string;
  readonly port?: string;
  readonly layout?: string;
  readonly record?: string;
  readonly allowConnect?: boolean;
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

/** With no browser to start, as over SSH, the printed URL is all that is needed. */
function startBrowser(url: string): void {
  open(url).then(
    (child) => child.on("error", () => {}),
    () => {},
  );
}

/** Runs the command. */
export async function run(inputs: string[], flags: ViewFlags): Promise<number> {
  const port = parsePort(flags.port);
  const { runtime, options } = await prepare(inputs, following(flags));
  const isLive = inputs.some((input) => runtime.isLive(input));
  if (flags.record !== undefined && !isLive)
    throw new UsageError("--record needs a live input; name a URL such as udp://127.0.0.1:9870");
  const report = new RunningWarnings(flags);
  const view = await serveInputs(runtime, inputs, {
    ...options,
    host: flags.host || undefined,
    port,
    files: await readPageFiles(),
    layout: flags.layout === undefined ? undefined : await readLayout(flags.layout, report),
    record: flags.record,
    mayConnect: flags.allowConnect ? () => true : undefined,
    report,
    onTrouble: printStatus,
    signal: stopOnSignals().signal,
  });
  await Promise.race([view.loaded, sleep(HEAD_START_MS)]);
  process.stdout.write(`${view.url}\n`);
  printStatus("The viewer is at this URL. Anyone who has it can read the data. Ctrl-C stops.", flags.quiet);
  if (flags.open) startBrowser(view.url);

  const skipped = await view.loaded;
  // The warnings of a live source are whole only at its end.
  if (isLive) await view.closed;
  const status = reportWarnings(skipped, runtime.datasets, flags);
  const outcome = await view.closed;
  const recorded = report.finish();
  unwrap(outcome);
  return recorded || status;
}
