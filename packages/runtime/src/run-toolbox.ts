// Runs a toolbox plugin over all that is stored.
import { type Plugin, type Result, unwrap } from "@pj/base";
import { type ColorMapRegistry, ToolboxHost } from "@pj/plugin-host";
import type { DatasetList } from "./dataset-list.js";
import type { Stores } from "./stores.js";

/** Commits what the plugin wrote, also if it then failed, and lists the datasets that it made. Gives its outcome. */
export async function runToolbox(
  { engine, objects, reader }: Stores,
  datasets: DatasetList,
  colorMaps: ColorMapRegistry,
  plugin: Plugin,
): Promise<Result> {
  const host = new ToolboxHost({ engine, objects, colorMaps });
  const outcome = await host.run(plugin);
  unwrap(host.flushPending());
  for (const [id, report] of host.reports) {
    const dataset =
      datasets.all.find((known) => known.id === id) ?? datasets.adopt(id, unwrap(reader.getDataset(id)).name);
    dataset.reports.push(report);
    dataset.lazy?.keepFetched();
  }
  return outcome;
}
