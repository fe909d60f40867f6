// What a server says about itself: its datasets, loads and live sources, and the catalog of its series.
import type { PrimitiveType, Problem, Range, Timestamp, Warning } from "@pj/base";
import type { Layout, Plot } from "../layout/layout.js";
import type { DerivedSpec } from "./names.js";

/** One dataset as it is now. */
export interface DatasetStatus {
  readonly name: string;
  /** In stored time, apart from outliers. */
  readonly range: Range<Timestamp> | undefined;
  readonly offsetNs: bigint;
  /** The rows of each topic, in the catalog's order. */
  readonly rowCounts: readonly number[];
  readonly storedBytes: number;
  readonly warnings: readonly Warning[];
  readonly isLive: boolean;
  readonly canReload: boolean;
}

/** A load that is running, or that has failed and not been dismissed. */
export interface LoadStatus {
  readonly id: number;
  readonly name: string;
  /** From 0 to 1. */
  readonly progress: number;
  readonly failure: Problem | undefined;
  /** Whether it has failed, and `retryLoad` can read its file again. */
  readonly canRetry: boolean;
}

/** A derived series, and why it has no values, if so. */
export interface DerivedStatus extends DerivedSpec {
  readonly problem: string | undefined;
  /** The names of the definitions whose series it reads. */
  readonly reads: readonly string[];
}

/** One live source. */
export interface LiveSourceStatus {
  /** That of its first dataset. */
  readonly name: string;
  /** The dataset that it writes to. A clock reset starts another. */
  readonly dataset: string;
  /** All that it has written to, oldest first. */
  readonly datasets: readonly string[];
  /** `unreachable`: it has never connected. `waiting`: no message has come yet. `silent`: none has for 2 s. `lost`: it is reconnecting. */
  readonly condition: "unreachable" | "waiting" | "receiving" | "silent" | "lost" | "ended";
  /** The age of its last message, to about half a second. */
  readonly silentMs: number | undefined;
  /** Its newest display time. */
  readonly edge: Timestamp | undefined;
  /** What it last said of itself, such as `connected to URL`. */
  readonly state: string | undefined;
  readonly isPaused: boolean;
  readonly hasEnded: boolean;
}

/** All live sources together. */
export interface LiveStatus {
  readonly sources: readonly LiveSourceStatus[];
  readonly isPaused: boolean;
  readonly hasEnded: boolean;
  /** The newest display time. */
  readonly edge: Timestamp | undefined;
  readonly retainNs: bigint | undefined;
  readonly messages: number;
  readonly messagesPerSecond: number;
  readonly bytesPerSecond: number;
  readonly queued: number;
  readonly lagMs: number;
  readonly dropped: number;
  /** Messages that could not be parsed. */
  readonly unreadable: number;
}

/** A layout that a page takes over, once for each `id`. */
export interface Suggestion extends Pick<Layout, "tabs" | "range" | "notes"> {
  readonly id: number;
  /** More plots, which a page adds to those that it has, each once. The list only grows. */
  readonly added: readonly Plot[];
}

/** Everything about a server that is small enough to send on every change. */
export interface Status {
  /** Grows with every change. */
  readonly version: number;
  /** Changes when a query could give another answer. */
  readonly dataVersion: number;
  /** Changes when the catalog has changed. */
  readonly catalogVersion: number;
  /** Where the rows lie in display time, apart from outliers. */
  readonly range: Range<Timestamp> | undefined;
  readonly datasets: readonly DatasetStatus[];
  readonly loads: readonly LoadStatus[];
  readonly derived: readonly DerivedStatus[];
  readonly live: LiveStatus | undefined;
  /** What the server's owner would have a page show. */
  readonly suggestion: Suggestion | undefined;
  /** How many recordings a search covers, if there is an archive. */
  readonly searchable: number | undefined;
}

/** A topic's fields, as two parallel lists. */
export interface CatalogTopic {
  readonly name: string;
  readonly isDerived: boolean;
  readonly fields: readonly string[];
  readonly types: readonly PrimitiveType[];
}

/** What a dataset holds. */
export interface CatalogDataset {
  readonly name: string;
  readonly topics: readonly CatalogTopic[];
  readonly imageTopics: readonly string[];
}

/** Everything that can be plotted, or named in an expression. */
export interface Catalog {
  readonly datasets: readonly CatalogDataset[];
  readonly transforms: readonly string[];
  /** The schemes of the live URLs that the server can open, if its owner lets clients connect to any. */
  readonly schemes?: readonly string[] | undefined;
  /** The dataset that a match of a search last opened. The plots of the one that it replaced move to it. */
  readonly opened?: string | undefined;
}
