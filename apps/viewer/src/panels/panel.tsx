// The panel under the plots, and its tabs.
import { signal } from "@preact/signals";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../shell/controls.js";
import { Splitter } from "../shell/splitter.js";
import { concerns } from "../state/concerns.js";
import { status } from "../state/connection.js";
import { openPanel, type PanelName } from "../state/open-views.js";
import { notes } from "../work/board.js";
import { verdict } from "../work/marks.js";
import { LiveFigures } from "./live-figures.js";
import { LogPanel } from "./log-panel.js";
import { NotesPanel } from "./notes-panel.js";
import { ParametersPanel } from "./parameters-panel.js";
import { RecordingsPanel } from "./recordings-panel.js";
import { isProblem, RulesPanel } from "./rules-panel.js";
import { RunsPanel } from "./runs-panel.js";
import { SearchPanel } from "./search-panel.js";
import { StatisticsPanel } from "./statistics-panel.js";
import { WarningsPanel } from "./warnings-panel.js";

const PANELS = {
  Statistics: StatisticsPanel,
  Log: LogPanel,
  Parameters: ParametersPanel,
  Notes: NotesPanel,
  Rules: RulesPanel,
  Warnings: WarningsPanel,
  Runs: RunsPanel,
};

const BADGES: Partial<Record<PanelName, string>> = { Rules: "error", Warnings: "warning" };

const heightPx = signal(innerHeight < 760 ? 160 : 200);

/** The tabs under the plots. */
export function Panel(): VNode {
  const searchable = status.value?.searchable;
  const tabs = [...(searchable === undefined ? [] : ["Recordings", "Search"]), ...Object.keys(PANELS)] as PanelName[];
  const open = tabs.find((tab) => tab === openPanel.value);
  const Content = open && open !== "Search" && open !== "Recordings" ? PANELS[open] : undefined;
  const counts: Partial<Record<PanelName, number>> = {
    Notes: notes.value.length,
    Rules: verdict.value.fault ? 1 : verdict.value.result?.results.filter(isProblem).length,
    Warnings: concerns.value.length,
    Runs: status.value?.datasets.length,
  };
  return (
    <>
      {open && <Splitter label="Height of the panel" sizePx={heightPx} pane="below" />}
      <section class="panel">
        <header>
          <div role="tablist" aria-label="Panels">
            {tabs.map((tab) => (
              <button
                key={tab}
                type="button"
                role="tab"
                aria-selected={tab === open}
                onClick={() => (openPanel.value = tab === open ? undefined : tab)}
              >
                {tab}
                {(counts[tab] ?? 0) > (tab === "Runs" ? 1 : 0) && (
                  <span class={`badge ${BADGES[tab] ?? ""}`}>{counts[tab]}</span>
                )}
              </button>
            ))}
          </div>
          <LiveFigures />
          <Button
            label={open ? "Fold the panel" : "Unfold the panel"}
            icon={open ? ChevronDown : ChevronUp}
            look="icon"
            onClick={() => (openPanel.value = open ? undefined : tabs[0])}
          />
        </header>
        <div role="tabpanel" aria-label={open} hidden={!open} style={{ height: `${heightPx.value}px` }}>
          {Content && <Content />}
          {open === "Recordings" && <RecordingsPanel count={searchable!} />}
          {/* It stays on the page, so that its matches outlast a look at another tab. */}
          {searchable !== undefined && (
            <div class="kept" hidden={open !== "Search"}>
              <SearchPanel />
            </div>
          )}
        </div>
      </section>
    </>
  );
}
