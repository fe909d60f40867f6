// Reads a layout that PlotJuggler has saved: version 3's docks, or version 2's grids.
import { fail, messageOf, ok, type Result } from "@pj/base";
import { parseXml, type XmlElement } from "@rgrove/parse-xml";
import { type Layout, MOST_CURVES, MOST_LEVELS, type Pane, type Split, type Tab } from "../layout.js";
import { plotsIn } from "../panes.js";
import { Definitions } from "./definitions.js";
import { childOf, childrenOf, type LeaveOut, numberIn } from "./elements.js";
import { plotOf, type Reading } from "./plots.js";

/** The title of a plot that has none. */
const NO_TITLE = "...";

/** Names start with the prefix that their file was given. Of several files, the path then names the dataset. */
function pathsOf(root: XmlElement): Reading["pathOf"] {
  const files = childrenOf(childOf(root, "previouslyLoaded_Datafiles"), "fileInfo").map(({ attributes }) => ({
    prefix: `${attributes["prefix"] ?? ""}/`,
    dataset: attributes["filename"]?.replace(/^.*[/\\]/, "") ?? "",
  }));
  return (name) => {
    const path = name.replace(/\t\[[^\]]*\]$/, "").trim();
    const file = files.find(({ prefix }) => prefix !== "/" && path.startsWith(prefix));
    return file ? (files.length > 1 ? `${file.dataset}:` : "") + path.slice(file.prefix.length) : path;
  };
}

/** A split of one pane is that pane. */
const splitOf = (kind: Split["kind"], panes: readonly Pane[]): Pane =>
  panes.length === 1 ? { ...panes[0]!, size: undefined } : { kind, panes };

function dockOf(dock: XmlElement, reading: Reading, level: number): Pane {
  const { name, orientation, sizes = "" } = dock.attributes;
  if (dock.name === "DockArea") {
    const plots = childrenOf(dock, "plot").map((plot) => plotOf(plot, reading));
    return splitOf(
      "column",
      plots.map((plot) => ({ ...plot, title: name === NO_TITLE ? undefined : name })),
    );
  }
  if (level >= MOST_LEVELS) {
    reading.leaveOut(`the plots that lie more than ${MOST_LEVELS} splits deep`);
    return { kind: "column", panes: [] };
  }
  const shares = sizes.split(";").map(Number);
  const panes = childrenOf(dock, "DockArea", "DockSplitter").map((child, i, all) => ({
    ...dockOf(child, reading, level + 1),
    size: all.every((_, n) => shares[n]! > 0 && shares[n]! <= 1) ? shares[i] : undefined,
  }));
  return splitOf(orientation?.startsWith("|") ? "row" : "column", panes);
}

function gridOf(matrix: XmlElement, reading: Reading): Pane {
  const placed = childrenOf(matrix, "plot")
    .map((plot) => ({ plot, row: numberIn(plot, "row") ?? 0, column: numberIn(plot, "col") ?? 0 }))
    .sort((a, b) => a.column - b.column || a.row - b.row);
  const columns = [...new Set(placed.map(({ column }) => column))].map((wanted) =>
    placed.filter(({ column }) => column === wanted).map(({ plot }) => plotOf(plot, reading)),
  );
  return splitOf(
    "row",
    columns.map((plots) => splitOf("column", plots)),
  );
}

function tabOf(element: XmlElement, reading: Reading): Tab[] {
  const name = element.attributes["tab_name"] || "Plots";
  const docks = childrenOf(element, "Container").flatMap((container) => childrenOf(container, "DockSplitter"));
  const whole =
    element.name === "Tab"
      ? splitOf(
          "row",
          docks.map((dock) => dockOf(dock, reading, 2)),
        )
      : gridOf(element, reading);
  const tab: Tab = "panes" in whole ? { ...whole, name } : { name, kind: "column", panes: [whole] };
  if (plotsIn(tab).length <= MOST_CURVES) return [tab];
  reading.leaveOut(`the tab "${name}", which has more than ${MOST_CURVES} plots`);
  return [];
}

function layoutOf(root: XmlElement, leaveOut: LeaveOut): Layout {
  const reading = { definitions: new Definitions(), pathOf: pathsOf(root), leaveOut };
  for (const snippet of childrenOf(childOf(root, "customMathEquations"), "snippet"))
    reading.definitions.addSnippet(snippet, reading.pathOf, leaveOut);
  for (const plugin of childrenOf(childOf(root, "Plugins")))
    for (const { attributes } of childrenOf(childOf(plugin, "scripts"), "script"))
      leaveOut(`the reactive script "${attributes["name"] ?? ""}"`);
  const tabs = childrenOf(root, "tabbed_widget").flatMap((window) => childrenOf(window, "Tab", "plotmatrix"));
  if (tabs.length > MOST_CURVES) leaveOut(`the tabs after the first ${MOST_CURVES}`);
  return {
    tabs: tabs.slice(0, MOST_CURVES).flatMap((tab) => tabOf(tab, reading)),
    derived: reading.definitions.specs,
    offsets: [],
  };
}

/** Reads the text of the file. The range that was in view is not taken, as PlotJuggler itself zooms out on loading. */
export function readPlotJugglerLayout(xml: string, leaveOut: LeaveOut): Result<Layout> {
  let root: XmlElement | null;
  try {
    root = parseXml(xml).root;
  } catch (thrown) {
    const cause = messageOf(thrown).split("\n")[0]!;
    return fail("bad-layout", `the layout is not well-formed XML: ${cause}; save it again in PlotJuggler`);
  }
  if (!root || !childOf(root, "tabbed_widget"))
    return fail("bad-layout", "this XML is no layout of PlotJuggler, as it has no <tabbed_widget>; use a saved layout");
  const told = new Set<string>();
  const layout = layoutOf(root, (what) => told.add(what));
  for (const what of told) leaveOut(`left out ${what}`);
  return ok(layout);
}
