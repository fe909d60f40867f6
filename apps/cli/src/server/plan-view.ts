import { PjError, type Warning } from "@pj/base";
import type { ConnectOptions, LiveSession, Runtime } from "@pj/runtime";
import { GlobFilter } from "@pj/runtime/internal/glob-filter";
import { demoFlight } from "@pj/standard";
import { type Backend, demoLayout } from "@pj/viewer-backend";
import type { Layout } from "@pj/viewer-backend/protocol";
import type { DataFlags } from "../flags/flag-groups.js";
import { checkDateFlags, parseOffset, parseTime } from "../flags/parse-values.js";
import { arrangeRuns } from "../session/arrange-runs.js";
import { loadOptionsOf } from "../session/open-inputs.js";
import { spellsOutTopic } from "../session/plan-loading.js";
import { Session } from "../session/session.js";
import { plotsOf, rangeOf, readDefinitions, readLayout } from "./first-view.js";
import { findInputs, loadSources } from "./serve-inputs.js";

/** A command line that has been checked as far as it can be without reading any data. */
export interface ViewPlan {
  readonly liveUrls: readonly string[];
  readonly options: ConnectOptions;
  /** Loads the files, applies the flags, and tells the page what to show. Gives a warning for each file that failed. */
  load(backend: Backend, sessions: readonly LiveSession[], signal: AbortSignal): Promise<Warning[]>;
}

/** On live data a path binds when its field appears. */
function whenResolved(sessions: readonly LiveSession[], show: () => void): void {
  const attempt = (): void => {
    try {
      show();
      for (const stop of stops) stop();
    } catch (thrown) {
      if (!(thrown instanceof PjError)) throw thrown;
    }
  };
  const stops = sessions.map((session) => session.subscribe(({ hasNewCatalog }) => hasNewCatalog && attempt()));
  attempt();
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

  const suggest = (backend: Backend, shown: readonly string[]): void => {
    const { range } = new Session(runtime, { from, to });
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
      const skipped = await loadSources(backend, sources, signal);
      // What the flags name may be in a load that the user has cancelled, or in an archive.
      const isWhole = runtime.datasets.length >= Math.max(1, sources.length + sessions.length - skipped.length);
      if (isWhole) {
        const isArranged = arrangement.alignsStarts || arrangement.offsets.length > 0;
        for (const { dataset: name, offsetNs } of isArranged ? [] : (layout?.offsets ?? [])) {
          const dataset = runtime.datasets.find((known) => known.name === name);
          if (dataset) runtime.setDisplayOffset(dataset, BigInt(offsetNs));
        }
        arrangeRuns(runtime, arrangement);
        if (arrangement.merges && sources.length > 1) backend.disown(runtime.datasets[0]!);
      }
      await backend.refresh(derived);
      if (sessions.length > 0) whenResolved(sessions, () => suggest(backend, series));
      else suggest(backend, isWhole ? series : []);
      if (isWhole && sessions.length === 0) topics?.checkAllMatched();
      return skipped;
    },
  };
}
