// How calls and layouts name a topic, a series and a derived series.

/** A topic by name, so that it outlives a reload. */
export interface TopicRef {
  readonly dataset: string;
  readonly topic: string;
}

/** A series by its exact names. */
export interface SeriesRef extends TopicRef {
  readonly field: string;
}

/**
 * A series: `[dataset:]topic/field` or any unique ending of that, as everywhere in pj-datastore, or its exact names. Each
 * entry of `listSeries` is one too.
 */
export type SeriesPath = string | SeriesRef;

/** A derived series as the user wrote it. */
export interface DerivedSpec {
  readonly name: string;
  readonly language: "expression" | "lua";
  readonly source: string;
}
