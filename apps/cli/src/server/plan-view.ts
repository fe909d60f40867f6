import { messageOf, type Timestamp, type Warning } from "@pj/base";
import type { ConnectOptions, LiveSession, Runtime } from "@pj/runtime";
import { GlobFilter } from "@pj/runtime/internal/glob-filter";
import { demoFlight } from "@pj/standard";
import { type Backend, demoLayout } from "@pj/viewer-backend";
import type { Layout } from "@pj/viewer-backend/protocol";
import type { DataFlags } from "../flags/flag-groups.js";
import { checkDateFlags, parseOffset, parseTime } from "../flags/parse-values.js";
import { arrangeRuns } from "../session/arrange-runs.js";
import { printStatus } from "../session/live-inputs.js";
import { measureStarts } from "../session/measure-starts.js";
import { loadOptionsOf } from "../session/open-inputs.js";
import { spellsOutTopic } from "../session/plan-loading.js";
import { Session } from "../session/session.js";
import { AwaitedPaths } from "./awaited-paths.js";
import { plotsOf, rangeOf, readDefinitions, readLayout } from "./first-view.js";
import { findInputs, loadSources } from "./serve-inputs.js";

/** A command line that has been checked as far as it can be without reading any data. */
export interface ViewPlan {
  readonly liveUrls: readonly string[];
  readonly options: ConnectOptions;
  /** Loads the files, applies the flags, and tells the page what to show. Gives a warning for each file that failed. */
  load(backend: Backend, sessions: readonly LiveSession[], signal: AbortSignal): Promise<Warning[]>;
  /** Throws if a path of `--series` has never appeared in the live data. */
  finish(): void;
}

/** A toolbox may add datasets and colour maps. One that fails is shown on the page, which goes on without it. */
async function runToolboxes(runtime: Runtime, backend: Backend): Promise<void> {
  for (const plugin of runtime.plugins.list().filter((each) => "runToolbox" in each)) {
    await runtime
      .runToolbox(plugin)
      .catch((thrown: unknown) => backend.report(plugin.manifest.name, messageOf(thrown)));
    await backend.refresh();
  }
}

/** Checks the inputs and flags of `pj view`. */
export async function planView(
  runtime: Runtime,
  inputs: readonly string[],
  flags: DataFlags & { readonly layout?: string },
): Promise<ViewPlan> {
  await checkDateFlags(flags);
  const { series = [], timeZone } = flags;
  const from = flags.from === undefined ? undefined : await parseTime("--from", flags.from, timeZone);
  const to = flags.to === undefined ? undefined : await parseTime("--to", flags.to, timeZone);
  const arrangement = {
    alignsStarts: flags.align === "start",
    offsets: (flags.offset ?? []).map(parseOffset),
    merges: flags.merge === true,
  };
  const isDemo = inputs.length === 0;
  const layout: Layout | undefined =
    flags.layout !== undefined ? await readLayout(flags.layout) : isDemo ? demoLayout(demoFlight.name) : undefined;
  const { specs, paths } = await readDefinitions(runtime, flags);
  const derived = [
    ...(layout?.derived ?? []).filter(({ name }) => !specs.some((spec) => spec.name === name)),
    ...specs,
  ];

  const topics = flags.topic && new GlobFilter(flags.topic);
  const wantsTopic =
    topics &&
    ((topic: string) => topics.matches(topic) || [...series, ...paths].some((path) => spellsOutTopic(path, topic)));
  const options = { ...loadOptionsOf(flags), wantsTopic };
  const liveUrls = inputs.filter((input) => runtime.isLive(input));
  const files = inputs.filter((input) => !liveUrls.includes(input));
  const { sources: named, library } = await findInputs(runtime, files, flags.recording, options);
  const sources = isDemo ? [{ name: demoFlight.name, options, open: () => Promise.resolve(demoFlight) }] : named;

  let start: Timestamp | undefined;
  let awaited: AwaitedPaths | undefined;
  const suggest = (backend: Backend, shown: readonly string[]): void => {
    const { range } = new Session(runtime, { from, to, start });
    const kept = flags.layout !== undefined || series.length === 0 ? (layout?.plots ?? []) : [];
    const plots = [...kept, ...plotsOf(runtime, shown)];
    if (plots.length > 0 || range)
      backend.suggest({
        plots,
        range: range ? rangeOf(runtime, { min: from && range.min, max: to && range.max }) : layout?.range,
      });
  };

  return {
    liveUrls,
    options,
    async load(backend, sessions, signal) {
      if (library) backend.offer(library);
      const needsStart = [from?.isFromStart, to?.isFromStart, arrangement.alignsStarts].includes(true);
      const hidesStart = topics && needsStart && sessions.length === 0;
      const starts = hidesStart
        ? await measureStarts(runtime, sources, { ...options, signal }, arrangement)
        : undefined;
      start = starts?.first;
      const skipped = await loadSources(backend, sources, signal);
      // What the flags name may be in a load that the user has cancelled, or in an archive.
      const isWhole = runtime.datasets.length >= Math.max(1, sources.length + sessions.length - skipped.length);
      if (isWhole) {
        const isArranged = arrangement.alignsStarts || arrangement.offsets.length > 0;
        for (const { dataset: name, offsetNs } of isArranged ? [] : (layout?.offsets ?? [])) {
          const dataset = runtime.datasets.find((known) => known.name === name);
          if (dataset) runtime.setDisplayOffset(dataset, BigInt(offsetNs));
        }
        arrangeRuns(runtime, arrangement, starts?.offsetsNs);
        if (arrangement.merges && sources.length > 1) backend.disown(runtime.datasets[0]!);
      }
      await backend.refresh(derived);
      await runToolboxes(runtime, backend);
      if (sessions.length === 0) suggest(backend, isWhole ? series : []);
      else {
        awaited = new AwaitedPaths(runtime, sessions, series, {
          onFound: (found) => suggest(backend, found),
          onOverdue(message) {
            printStatus(`waiting: ${message}`, flags.quiet === true);
            return backend.report("Waiting for a --series", message);
          },
        });
      }
      if (isWhole && sessions.length === 0) topics?.checkAllMatched();
      return skipped;
    },
    finish: () => awaited?.finish(),
  };
}
