// Turns the flags of `pj view` into what the page shows first.
import { readFile } from "node:fs/promises";
import { PjError, type Range, type Timestamp } from "@pj/base";
import type { Runtime, SeriesInfo } from "@pj/runtime";
import type { DerivedSpec, Layout, Plot } from "@pj/client";
import { MOST_CURVES, parseLayout } from "@pj/client/layout";
import type { DataOptions } from "../flags/to-options.js";
import { systemCause } from "../output/human.js";

/** Reads the file of `--layout`. */
export async function readLayout(path: string): Promise<Layout> {
  const text = await readFile(path, "utf8").catch((thrown: unknown) => {
    throw new PjError("read-failed", `--layout ${path} cannot be read: ${systemCause(thrown)}; check the path`);
  });
  const layout = parseLayout(text);
  if (layout.ok) return layout.value;
  throw new PjError(layout.error.code, `${path}: ${layout.error.message}`);
}

/** `--derive` and `--script` as definitions that the page can edit, and the stored paths that they read. */
export async function readDefinitions(
  runtime: Runtime,
  { derive = [], scripts = [] }: DataOptions,
): Promise<{ specs: DerivedSpec[]; paths: readonly string[] }> {
  const checked = await runtime.prepareDerivation(derive, { scripts });
  checked.remove();
  const specs = [
    ...derive.map((text): DerivedSpec => {
      const equals = text.indexOf("=");
      return { name: text.slice(0, equals).trim(), language: "expression", source: text.slice(equals + 1).trim() };
    }),
    ...scripts.map(({ name, text }): DerivedSpec => ({
      name: name.replace(/(?<=.)\.[^.]*$/, ""),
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

/** A plot for each path of `--series`. Throws if one names nothing. */
export function plotsOf(runtime: Runtime, paths: readonly string[]): Plot[] {
  let color = 0;
  return paths.slice(0, MOST_CURVES).map((path) => ({
    kind: "time",
    series: resolveInEach(runtime, path)
      .slice(0, MOST_CURVES)
      .map(({ dataset, topic, field }) => ({ dataset: dataset.name, topic, field: field.path, color: color++ })),
  }));
}

/** The range of `--from` and `--to` as a layout holds it. An open end stops where the data does. */
export function rangeOf(runtime: Runtime, { min, max }: Partial<Range<Timestamp>>): Layout["range"] {
  const usual = runtime.usualDisplayRange();
  const [from, to] = [min ?? usual?.min, max ?? usual?.max];
  return from === undefined || to === undefined ? undefined : { min: String(from), max: String(to) };
}
