// The edits that can be made to derived series, and what they do to plots.
import type { DerivedSpec, SeriesPath, SeriesRef } from "@pj/client";
import { mapSeries, seriesIn, withoutSeries } from "@pj/client/layout";
import { ask, status } from "../state/connection.js";
import { allCards, mapCards, shownTab, withShownTab } from "./board.js";
import { type BoardWork, editOnServer } from "./history.js";
import { plotOf, withPlots } from "./plots.js";
import { refsOf } from "./plotted.js";

const isOf = (series: SeriesPath, name: string): boolean => refsOf(series).some(({ topic }) => topic === name);

/** The definitions that read one, directly or through others, and how many plots show it. */
export function usesOf(name: string): { readers: string[]; plotCount: number } {
  const found = new Set([name]);
  for (const each of found)
    for (const other of status.value?.derived ?? []) if (other.reads.includes(each)) found.add(other.name);
  const plots = allCards.value.filter((card) => seriesIn(card).some((series) => isOf(series, name)));
  return { readers: [...found].slice(1), plotCount: plots.length };
}

async function derivedSeries(): Promise<SeriesRef[]> {
  return (await ask("catalog", {})).datasets.flatMap(({ name: dataset, topics }) =>
    topics.flatMap(({ name: topic, fields, isDerived }) =>
      isDerived ? fields.map((field) => ({ dataset, topic, field })) : [],
    ),
  );
}

/** Stores a new definition, and gives it a plot. */
export function addDefinition(spec: DerivedSpec): Promise<void> {
  return editOnServer(`add ${spec.name}`, async () => {
    const before = new Set((await derivedSeries()).map(({ topic }) => topic));
    // To `derive`, a name that is taken means a redefinition. A preview refuses it.
    await ask("preview", { spec });
    await ask("derive", { spec });
    const added = (await derivedSeries()).filter(({ topic }) => !before.has(topic));
    return { tabs: withShownTab(withPlots(shownTab.value, added.length > 0 ? [plotOf(added)] : [])) };
  });
}

/** Stores a changed definition. If it is renamed, the definitions that read it and its plots follow. */
export function changeDefinition(name: string, spec: DerivedSpec): Promise<void> {
  const renamed = (series: SeriesPath): SeriesPath => {
    if (!isOf(series, name)) return series;
    if (typeof series !== "string") return { ...series, topic: spec.name };
    return series.replace(/(?<=^|:)[^:]+$/, (path) =>
      path.startsWith(name) ? spec.name + path.slice(name.length) : path,
    );
  };
  return editOnServer(`change ${name}`, async (): Promise<BoardWork> => {
    // What a path stands for is known only while the old name is there.
    const tabs = spec.name === name ? undefined : mapCards((card) => mapSeries(card, renamed));
    await ask("derive", { spec, replaces: name });
    return { tabs };
  });
}

/** Removes a definition and those that read it, and takes them off the plots. */
export function removeDefinition(name: string): Promise<void> {
  const names = [name, ...usesOf(name).readers];
  return editOnServer(`delete ${name}`, async () => {
    const tabs = mapCards((card) => withoutSeries(card, (series) => names.some((each) => isOf(series, each))));
    for (const each of names.toReversed()) await ask("removeDerived", { name: each });
    return { tabs };
  });
}
