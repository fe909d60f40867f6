// Checks the command line of `pj view`, and then carries it out on a server.
import { PjError, type Timestamp, type Warning } from "@pj/base";
import type { Layout } from "@pj/client";
import { demoLayout, tabOf } from "@pj/client/layout";
import { arrangeRuns, measureStarts } from "@pj/inputs";
import { GlobFilter, type LiveSession, loadOptionsOf, type Runtime, SelectedData, spellsOutTopic } from "@pj/runtime";
import type { Server } from "@pj/server";
import { demoFlight } from "@pj/standard";
import type { DataFlags } from "../flags/flag-groups.js";
import type { DataOptions } from "../flags/to-options.js";
import { printStatus } from "../output/warnings.js";
import { AwaitedPaths } from "./awaited-paths.js";
import { plotsOf, rangeOf, readDefinitions, readLayout } from "./first-view.js";
import { findSources, loadSources } from "./serve-inputs.js";

/** A command line that has been checked as far as it can be without reading any data. */
export interface ViewPlan {
  readonly liveUrls: readonly string[];
  /** Whether a topic is to be decoded. */
  readonly wantsTopic: ((name: string) => boolean) | undefined;
  /** Loads the files, applies the flags, and tells the page what to show. Gives a warning for each file that failed. */
  load(server: Server, sessions: readonly LiveSession[], signal: AbortSignal): Promise<Warning[]>;
  /** Throws if a path of `--series` has never appeared in the live data. */
  finish(): void;
}

/** A toolbox may add datasets and colour maps. One that fails is shown on the page, which goes on without it. */
async function runToolboxes(runtime: Runtime, server: Server): Promise<void> {
  for (const plugin of runtime.plugins.list().filter((each) => "runToolbox" in each)) {
    await runtime.runToolbox(plugin).catch((thrown: unknown) => server.report(plugin.manifest.name, thrown));
  }
}

/** Checks the inputs and flags of `pj view`. */
export async function planView(
  runtime: Runtime,
  inputs: readonly string[],
  flags: DataFlags & { readonly layout?: string },
  given: DataOptions,
): Promise<ViewPlan> {
  const { series = [], from, to, align, offsets, merge } = given;
  const isDemo = inputs.length === 0;
  const layout: Layout | undefined =
    flags.layout !== undefined ? await readLayout(flags.layout) : isDemo ? demoLayout(demoFlight.name) : undefined;
  const { specs, paths } = await readDefinitions(runtime, given);
  const derived = [
    ...(layout?.derived ?? []).filter(({ name }) => !specs.some((spec) => spec.name === name)),
    ...specs,
  ];

  const topics = flags.topic && new GlobFilter(flags.topic);
  const wantsTopic =
    topics &&
    ((topic: string) => topics.matches(topic) || [...series, ...paths].some((path) => spellsOutTopic(path, topic)));
  const options = { ...loadOptionsOf(given), wantsTopic, lazy: !merge, maxMemoryBytes: given.maxMemoryBytes };
  const { sources: named, archives, liveUrls } = await findSources(runtime, inputs, given.recordings, options);
  const sources = isDemo ? [{ name: demoFlight.name, options, open: () => Promise.resolve(demoFlight) }] : named;

  let start: Timestamp | undefined;
  let awaited: AwaitedPaths | undefined;
  const suggest = (server: Server, shown: readonly string[]): void => {
    const { range } = new SelectedData(runtime, { from, to, start });
    const kept = flags.layout !== undefined || series.length === 0 ? (layout?.tabs ?? []) : [];
    const tabs = shown.length > 0 ? [...kept, tabOf(plotsOf(runtime, shown), "Series")] : kept;
    if (tabs.length > 0 || range)
      server.suggest({
        tabs,
        notes: layout?.notes,
        range: range ? rangeOf(runtime, { min: from && range.min, max: to && range.max }) : layout?.range,
      });
  };

  return {
    liveUrls,
    wantsTopic,
    async load(server, sessions, signal) {
      if (archives) server.setArchives(archives);
      const needsStart = [from?.isFromStart, to?.isFromStart, align !== undefined].includes(true);
      const hidesStart = topics && needsStart && sessions.length === 0;
      const starts = hidesStart ? await measureStarts(runtime, sources, { ...given, signal }) : undefined;
      start = starts?.first;
      const skipped = await loadSources(server, sources, signal);
      // What the flags name may be in a load that the user has cancelled, or in an archive.
      const isWhole = runtime.datasets.length >= Math.max(1, sources.length + sessions.length - skipped.length);
      if (isWhole) {
        const isArranged = (align ?? offsets) !== undefined;
        for (const { dataset: name, offsetNs } of isArranged ? [] : (layout?.offsets ?? [])) {
          const dataset = runtime.datasets.find((known) => known.name === name);
          if (dataset) runtime.setDisplayOffset(dataset, BigInt(offsetNs));
        }
        const hasParts = runtime.datasets.length > 1;
        arrangeRuns(runtime, given, starts?.offsetsNs);
        if (merge && hasParts) server.forgetSource(runtime.datasets[0]!);
      }
      await server.setDerived(derived);
      await runToolboxes(runtime, server);
      if (isWhole) await runtime.fetch(series);
      if (sessions.length === 0) suggest(server, isWhole ? series : []);
      else {
        awaited = new AwaitedPaths(runtime, sessions, series, {
          onFound: (found) => suggest(server, found),
          onOverdue(message) {
            printStatus(`waiting: ${message}`, flags.quiet);
            return server.report("Waiting for a --series", new PjError("unknown-series", message));
          },
        });
      }
      if (isWhole && sessions.length === 0) topics?.checkAllMatched();
      return skipped;
    },
    finish: () => awaited?.finish(),
  };
}
