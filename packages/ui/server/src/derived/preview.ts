// Shows what a definition would give, and leaves nothing behind.
import { PjError, type Warning } from "@pj/base";
import type { DerivedSpec, Preview, RequestOf } from "@pj/client";
import type { Runtime } from "@pj/runtime";
import { traces } from "../queries/traces.js";
import { Definition, type Scopes } from "./definition.js";
import { withName } from "./rewrite.js";

const PREVIEW_NAME = "(preview)";
const PREVIEW_BUCKETS = 700;

/** Computes a definition under another name, and draws it. Throws what is wrong with it. */
export async function previewOf(
  runtime: Runtime,
  scopes: Scopes,
  spec: DerivedSpec,
  range: RequestOf<"preview">["range"],
): Promise<Preview> {
  const reworded = (text: string): string => text.replaceAll(PREVIEW_NAME, () => spec.name);
  const warnings = (): Warning[] => runtime.datasets.flatMap((dataset) => dataset.warnings);
  const known = new Set(warnings().map(({ message }) => message));
  const trial = await Definition.read(runtime, withName(spec, PREVIEW_NAME));
  try {
    await trial.startInEach(scopes);
    await trial.startAcross();
    if (trial.fault) throw new PjError("bad-expression", reworded(trial.fault.message));
    const series = runtime.listSeries().filter(({ topic }) => trial.names.includes(topic));
    const outputs = series.map((info) => {
      const prefix = runtime.datasets.length > 1 ? `${info.dataset.name}:` : "";
      const suffix = info.field.path === "value" ? "" : `/${info.field.path}`;
      return { name: prefix + reworded(info.topic) + suffix, sampleCount: runtime.seriesOf(info).size };
    });
    const caused = warnings().flatMap(({ message }) => (known.has(message) ? [] : reworded(message)));
    return { ...traces(runtime, series, { range, buckets: PREVIEW_BUCKETS }), outputs, warnings: [...new Set(caused)] };
  } finally {
    trial.stop();
  }
}
