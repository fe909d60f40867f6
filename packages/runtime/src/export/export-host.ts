// What an export needs of its runtime.
import type { Table } from "@pj/base";
import type { DataReader } from "@pj/datastore";
import type { ObjectStore } from "@pj/object-store";
import type { PluginRegistry } from "@pj/plugin-host";
import type { Dataset } from "../dataset.js";
import type { FetchOptions } from "../lazy/needs.js";
import type { Selection } from "./selection.js";

export interface ExportHost {
  readonly plugins: PluginRegistry;
  readonly datasets: readonly Dataset[];
  readonly reader: DataReader;
  readonly objects: ObjectStore;
  runsOf(dataset: Dataset): Dataset[];
  fetch(series: readonly string[], options: FetchOptions): Promise<void>;
  table(selection: Selection): Table;
}
