// Checks a dataset of a runtime, which it leaves as it is.
import type { Dataset, Runtime } from "@pj/runtime";
import type { Checker } from "./checker.js";
import type { RuleResult } from "./rule.js";

/** Fetches what the rules need of a dataset, and gives a result for each rule. */
export async function checkDataset(
  checker: Checker,
  runtime: Runtime,
  dataset: Dataset,
  {
    wantsTopic = () => true,
    signal,
  }: { wantsTopic?: ((name: string) => boolean) | undefined; signal?: AbortSignal | undefined },
): Promise<RuleResult[]> {
  await runtime.fetch(
    checker.plan.seriesPaths.map((path) => `${dataset.name}:${path}`),
    { signal },
  );
  const { name, metadata, displayOffsetNs } = dataset;
  const usual = checker.needsTimes ? dataset.usualRange : undefined;
  const topics = dataset.topics.filter((topic) => wantsTopic(topic.name));
  return checker.check({
    name,
    series: topics.flatMap(({ name: topic, fields }) => fields.map((field) => ({ dataset, topic, field }))),
    metadataOf: (key) => metadata.get(key),
    span: usual && { min: usual.min - displayOffsetNs, max: usual.max - displayOffsetNs },
    feedOf(named) {
      const table = runtime.table({
        series: named.map((each) => ({ ...each, name: each.path, unit: each.field.unit })),
      });
      return { fields: table.fields, batches: table.batches() };
    },
  });
}
