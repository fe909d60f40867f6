// Sees every dataset, and writes a new one that holds the peak of each float series: runtime.runToolbox(plugin)
import { OK, type PluginManifest, type Result, type SeriesArrays, type ToolboxView, unwrap } from "@pj/base";

export const manifest: PluginManifest = { name: "peaks", contractVersion: 1 };

function peakOf({ times, values }: SeriesArrays): { time: bigint; value: number } | undefined {
  let peak: { time: bigint; value: number } | undefined;
  for (const [i, time] of times.entries()) {
    const value = Number(values[i]);
    if (value > (peak?.value ?? -Infinity)) peak = { time, value };
  }
  return peak;
}

// The host catches what `unwrap` throws, and reports it as this plugin's failure.
export function runToolbox(view: ToolboxView): Result {
  const datasets = view.catalog();
  const output = unwrap(view.writeTo(unwrap(view.createDataset("peaks"))));
  for (const { name, topics } of datasets) {
    for (const topic of topics) {
      for (const field of topic.fields.filter(({ type }) => type.startsWith("float"))) {
        const peak = peakOf(unwrap(view.readSeries(field)));
        if (!peak) continue;
        const target = unwrap(output.ensureTopic(`${name}/${topic.name}`));
        unwrap(output.appendRecord(target, peak.time, [field.path], [peak.value]));
      }
    }
  }
  return OK;
}
