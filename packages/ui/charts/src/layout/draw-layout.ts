// Draws a whole layout from a client's data.
import { PjError, type Problem } from "@pj/base";
import type { Client, Layout, Status, Tab } from "@pj/client";
import { plotsIn, seriesIn } from "@pj/client/layout";
import type { Drawing } from "../draw/picture.js";
import { drawTabs, type TabOptions } from "./draw-tabs.js";

/** How to draw a layout. A `range` takes the place of its own. */
export interface LayoutOptions extends Omit<TabOptions, "notes" | "separatesScales"> {
  /** The name of the one tab to draw. Default: all, one above the other. */
  readonly tab?: string | undefined;
}

/** A picture of a layout. */
export interface LayoutDrawing extends Drawing {
  /** What the layout names and the picture lacks, and why. */
  readonly problems: readonly Problem[];
}

function chooseTabs({ tabs }: Layout, name: string | undefined): readonly Tab[] {
  const chosen = tabs.filter((tab) => name === undefined || tab.name === name);
  if (name === undefined || chosen.length > 0) return chosen;
  const names = tabs.map((tab) => `"${tab.name}"`).join(", ");
  throw new PjError("bad-argument", `the layout has no tab "${name}"; pass one of ${names} as \`tab\``);
}

/** The names of the derived series that some tabs show, or that those read. */
function derivedIn(tabs: readonly Tab[], derived: Status["derived"]): Set<string> {
  const paths = tabs
    .flatMap(plotsIn)
    .flatMap(seriesIn)
    .map((series) => (typeof series === "string" ? series : series.topic));
  const isShown = (name: string): boolean => paths.some((path) => `:${path}/`.includes(`:${name}/`));
  const names = new Set(derived.map(({ name }) => name).filter(isShown));
  for (const reader of names)
    for (const name of derived.find((each) => each.name === reader)?.reads ?? []) names.add(name);
  return names;
}

/** What could not be taken over from a layout. */
function problemsOf(given: Layout, fitted: Layout, { derived, datasets }: Status): Problem[] {
  const unused = given.offsets.filter(({ dataset }) => !datasets.some(({ name }) => name === dataset));
  const shown = derivedIn(fitted.tabs, derived);
  const messages = [
    ...derived.flatMap(({ name, problem }) =>
      problem && shown.has(name) ? `"${name}" is not computed: ${problem.replace(`in "${name}": `, "")}` : [],
    ),
    ...unused.map(({ dataset }) => `the layout's offset for "${dataset}" is not used, as that is not loaded`),
    ...(given.range && !fitted.range ? ["the layout's range is not used, as it misses the data"] : []),
  ];
  return messages.map((message) => ({ code: "bad-layout", message }));
}

/**
 * Applies a layout as `client.applyLayout` does, and draws it. Series of unlike scale get a second axis or panels of their
 * own. It throws if nothing can be drawn.
 */
export async function drawLayout(client: Client, given: Layout, options: LayoutOptions = {}): Promise<LayoutDrawing> {
  const { signal } = options;
  const wanted = { ...given, tabs: chooseTabs(given, options.tab), range: options.range ? undefined : given.range };
  const layout = await client.applyLayout(wanted, { signal });
  const range = options.range ?? (layout.range && { min: BigInt(layout.range.min), max: BigInt(layout.range.max) });
  const drawing = await drawTabs(client, layout.tabs, {
    ...options,
    range,
    notes: layout.notes,
    separatesScales: true,
  });
  const all = [...problemsOf(wanted, layout, await client.status({ signal })), ...drawing.problems];
  const problems = [...new Map(all.map(({ code, message }) => [message, { code, message }])).values()];
  if (!drawing.isEmpty) return { ...drawing, problems };
  const causes = problems.slice(0, 3).map(({ message }) => message);
  throw new PjError("no-samples", `nothing in the layout can be drawn: ${causes.join("; ") || "it names no series"}`);
}
