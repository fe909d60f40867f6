// Starts a view, and ends it: the server, the live sources and their recording.
import { once } from "node:events";
import { OK, PjError, problemOf, type Result, WarningLog, type Warning } from "@pj/base";
import { captureLive, type LiveCapture } from "@pj/inputs";
import { openTap, type RecordingTap } from "@pj/recorder";
import type { Runtime } from "@pj/runtime";
import { type Server, serverOf } from "@pj/server";
import { listen } from "@pj/server/node";
import { planView } from "./plan-view.js";
import type { ViewOptions } from "./view-options.js";

/** Inputs that are being served. */
export interface View {
  /** For a browser and for `openClient`. Whoever has it can read the data. */
  readonly url: string;
  /** Gives a warning for each file that failed. If all did, or a path of `series` names nothing, it rejects, and the view closes. */
  readonly loaded: Promise<Warning[]>;
  /** Settles once `signal` is aborted and all is closed. It fails if the recording has, or a path of `series` never came. */
  readonly closed: Promise<Result>;
}

async function startRecording(server: Server, journal: string, options: ViewOptions): Promise<RecordingTap> {
  const log = new WarningLog();
  const recording = await openTap(journal, options.report ?? { warn: log.add.bind(log) }, options);
  void recording.log.stopped.then((outcome) => {
    if (outcome.ok) return;
    server.report("The recording has stopped", new PjError(outcome.error.code, outcome.error.message));
    options.onTrouble?.(`the recording has stopped: ${outcome.error.message}`);
  });
  return recording;
}

/**
 * Serves files, folders, archives and live URLs until `signal` is aborted; with none, the simulated flight. It resolves once
 * it listens, so that a page can show the progress of loading.
 */
export async function serveInputs(
  runtime: Runtime,
  inputs: readonly string[],
  options: ViewOptions = {},
): Promise<View> {
  const { record, signal = new AbortController().signal } = options;
  const plan = await planView(runtime, inputs, options);
  if (record !== undefined && plan.liveUrls.length === 0)
    throw new PjError("bad-argument", "`record` needs a live input; name a URL such as udp://127.0.0.1:9870");
  const server = serverOf(runtime);
  const listening = await listen(runtime, options);
  let recording: RecordingTap | undefined;
  let live: LiveCapture | undefined;
  const close = async (): Promise<Result> => {
    server.cancelLoads();
    await live?.close();
    // Those that clients have connected.
    await Promise.all(runtime.sessions.map((session) => session.close()));
    await listening.close();
    return (await recording?.log.close()) ?? OK;
  };
  try {
    if (record !== undefined) recording = await startRecording(server, record, options);
    const { wantsTopic, liveUrls } = plan;
    const { tap, sync } = recording ?? {};
    live = await captureLive(runtime, liveUrls, { ...options, durationMs: undefined, wantsTopic, tap, sync });
  } catch (thrown) {
    await close();
    throw thrown;
  }

  const stopped: Promise<unknown> = signal.aborted ? Promise.resolve() : once(signal, "abort");
  const loaded = plan.load(server, live.sessions, signal);
  const closed = Promise.race([stopped, loaded.then(() => stopped)]).then(
    async () => [await close(), plan.finish()].find(({ ok }) => !ok) ?? OK,
    async (thrown: unknown): Promise<Result> => (await close(), { ok: false, error: problemOf(thrown, "internal") }),
  );
  return { url: listening.url, loaded, closed };
}
