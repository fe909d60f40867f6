// Checks the inputs and options of a view, and then carries them out on a server.
import { OK, PjError, type Result, type Warning } from "@pj/base";
import { demoLayout } from "@pj/client/layout";
import { arrangeRuns, measureStarts } from "@pj/inputs";
import { GlobFilter, type LiveSession, loadOptionsOf, type Runtime, spellsOutTopic, toTimePoint } from "@pj/runtime";
import type { Server } from "@pj/server";
import { demoFlight } from "@pj/standard";
import { AwaitedPaths } from "./awaited-paths.js";
import { plotOf, rangeOf, readDefinitions } from "./first-view.js";
import { findSources, loadSources } from "./sources.js";
import type { ViewOptions } from "./view-options.js";

/** A view that has been checked as far as it can be without reading any data. */
export interface ViewPlan {
  readonly liveUrls: readonly string[];
  /** Whether a topic is to be decoded. */
  readonly wantsTopic: ((name: string) => boolean) | undefined;
  /** Loads the files, applies the options, and tells pages what to show. Gives a warning for each file that failed. */
  load(server: Server, sessions: readonly LiveSession[], signal: AbortSignal): Promise<Warning[]>;
  /** Fails if a path of `series` has never appeared in the live data. */
  finish(): Result;
}

/** A toolbox may add datasets and colour maps. One that fails is shown on the page, which goes on without it. */
async function runToolboxes(runtime: Runtime, server: Server): Promise<void> {
  for (const plugin of runtime.plugins.list().filter((each) => "runToolbox" in each)) {
    await runtime.runToolbox(plugin).catch((thrown: unknown) => server.report(plugin.manifest.name, thrown));
  }
}

/** Fails on a missing input or a faulty definition. */
export async function planView(runtime: Runtime, inputs: readonly string[], given: ViewOptions): Promise<ViewPlan> {
  const { series = [], from, to, align, merge } = given;
  const isDemo = inputs.length === 0;
  const tour = isDemo ? { ...demoLayout(demoFlight.name), ...(series.length > 0 && { tabs: [] }) } : undefined;
  const layout = given.layout ?? tour ?? { tabs: [], derived: [], offsets: [] };
  const { specs, paths } = await readDefinitions(runtime, given);
  const derived = [...layout.derived.filter(({ name }) => !specs.some((spec) => spec.name === name)), ...specs];
  const offsets = (align ?? given.offsets) === undefined ? layout.offsets : [];

  const topics = given.topics && new GlobFilter(given.topics);
  const wantsTopic =
    topics &&
    ((topic: string) => topics.matches(topic) || [...series, ...paths].some((path) => spellsOutTopic(path, topic)));
  const options = { ...loadOptionsOf(given), wantsTopic, lazy: !merge, maxMemoryBytes: given.maxMemoryBytes };
  const { sources: named, archives, liveUrls } = await findSources(runtime, inputs, given.recordings, options);
  const sources = isDemo ? [{ name: demoFlight.name, options, open: () => Promise.resolve(demoFlight) }] : named;
  const needsStart =
    align !== undefined || [from, to].some((end) => end !== undefined && toTimePoint(end, given.timeZone).isFromStart);
  let awaited: AwaitedPaths | undefined;

  return {
    liveUrls,
    wantsTopic,
    async load(server, sessions, signal) {
      const isLive = sessions.length > 0;
      if (archives) server.setArchives(archives);
      const starts = topics && needsStart && !isLive ? await measureStarts(runtime, sources, given) : undefined;
      const skipped = await loadSources(server, sources, signal);
      // What the options name may be in a load that the user has cancelled, or in an archive.
      const isWhole = runtime.datasets.length >= Math.max(1, sources.length + sessions.length - skipped.length);
      if (isWhole) {
        const hasParts = runtime.datasets.length > 1;
        arrangeRuns(runtime, given, starts?.offsetsNs);
        if (merge && hasParts) server.forgetSource(runtime.datasets[0]!);
      }
      const fitted = await server.applyLayout({ ...layout, derived, offsets });
      await runToolboxes(runtime, server);
      if (isWhole) await runtime.fetch(series);
      const range = rangeOf(runtime, given, starts?.first) ?? fitted.range;
      const show = (path: string): void => server.suggestMore([plotOf(runtime, path, series.indexOf(path))]);
      server.suggest({ ...fitted, range });
      if (isLive) {
        awaited = new AwaitedPaths(runtime, sessions, series, {
          onFound: show,
          onOverdue(message) {
            given.onTrouble?.(`waiting: ${message}`);
            return server.report("Waiting for a series", new PjError("unknown-series", message));
          },
        });
      } else if (isWhole) {
        series.forEach(show);
        topics?.checkAllMatched();
      }
      return skipped;
    },
    finish: () => awaited?.finish() ?? OK,
  };
}
