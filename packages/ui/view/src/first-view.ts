// Turns the options of a view into what a page shows first.
import { type Timestamp, withoutExtension } from "@pj/base";
import type { DerivedSpec, Layout, Plot } from "@pj/client";
import { MOST_CURVES } from "@pj/client/layout";
import { type Runtime, SelectedData, type SeriesInfo } from "@pj/runtime";
import type { ViewOptions } from "./view-options.js";

/** `derive` and `scripts` as definitions that a page can edit, and the stored paths that they read. */
export async function readDefinitions(
  runtime: Runtime,
  { derive = [], scripts = [] }: ViewOptions,
): Promise<{ specs: DerivedSpec[]; paths: readonly string[] }> {
  const checked = await runtime.prepareDerivation(derive, { scripts });
  checked.remove();
  const specs = [
    ...derive.map((text): DerivedSpec => {
      const equals = text.indexOf("=");
      return { name: text.slice(0, equals).trim(), language: "expression", source: text.slice(equals + 1).trim() };
    }),
    ...scripts.map(({ name, text }): DerivedSpec => ({
      name: withoutExtension(name),
      language: "lua",
      source: text,
    })),
  ];
  return { specs, paths: checked.paths };
}

/** What a path names: in each dataset that has it, so that runs are overlaid, or else as every command takes it. */
export function resolveInEach(runtime: Runtime, path: string): SeriesInfo[] {
  const found = runtime.datasets.flatMap(({ name }) => {
    try {
      return runtime.resolve(`${name}:${path}`);
    } catch {
      return [];
    }
  });
  return found.length > 0 ? found : runtime.resolve(path);
}

/** A plot of a path, in the colour with this place in the palette. Throws if the path names nothing. */
export function plotOf(runtime: Runtime, path: string, color: number): Plot {
  const found = resolveInEach(runtime, path).slice(0, MOST_CURVES);
  return {
    kind: "time",
    series: found.map(({ dataset, topic, field }, i) => ({
      dataset: dataset.name,
      topic,
      field: field.path,
      color: color + i,
    })),
  };
}

/** The range of `from` and `to` as a layout holds it. An open end stops where the data does. */
export function rangeOf(runtime: Runtime, { from, to, timeZone }: ViewOptions, start?: Timestamp): Layout["range"] {
  const { range } = new SelectedData(runtime, { from, to, timeZone, start });
  if (!range) return undefined;
  const usual = runtime.usualDisplayRange();
  const [min, max] = [from === undefined ? usual?.min : range.min, to === undefined ? usual?.max : range.max];
  return min === undefined || max === undefined ? undefined : { min: String(min), max: String(max) };
}
