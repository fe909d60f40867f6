// The panel under the plots, and its tabs.
import { signal } from "@preact/signals";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../shell/controls.js";
import { Splitter } from "../shell/splitter.js";
import { status } from "../state/connection.js";
import { openTab, type Tab } from "../state/open-views.js";
import { LiveFigures } from "./live-figures.js";
import { LogPanel } from "./log-panel.js";
import { ParametersPanel } from "./parameters-panel.js";
import { RunsPanel } from "./runs-panel.js";
import { SearchPanel } from "./search-panel.js";
import { StatisticsPanel } from "./statistics-panel.js";
import { concerns, WarningsPanel } from "./warnings-panel.js";

const PANELS = {
  Statistics: StatisticsPanel,
  Log: LogPanel,
  Parameters: ParametersPanel,
  Warnings: WarningsPanel,
  Runs: RunsPanel,
};

const heightPx = signal(200);

/** The tabs under the plots. */
export function Panel(): VNode {
  const canSearch = status.value?.searchable !== undefined;
  const tabs = [...(canSearch ? ["Search"] : []), ...Object.keys(PANELS)] as Tab[];
  const open = openTab.value;
  const Content = open && open !== "Search" ? PANELS[open] : undefined;
  const counts: Partial<Record<Tab, number>> = { Warnings: concerns().length, Runs: status.value?.datasets.length };
  return (
    <>
      {open && <Splitter label="Height of the panel" sizePx={heightPx} pane="below" />}
      <section class="panel">
        <header>
          <div role="tablist">
            {tabs.map((tab) => (
              <button
                key={tab}
                type="button"
                role="tab"
                aria-selected={tab === open}
                onClick={() => (openTab.value = tab === open ? undefined : tab)}
              >
                {tab}
                {(counts[tab] ?? 0) > (tab === "Runs" ? 1 : 0) && (
                  <span class={tab === "Warnings" ? "badge warning" : "badge"}>{counts[tab]}</span>
                )}
              </button>
            ))}
          </div>
          <LiveFigures />
          <Button
            label={open ? "Fold the panel" : "Unfold the panel"}
            icon={open ? ChevronDown : ChevronUp}
            look="icon"
            onClick={() => (openTab.value = open ? undefined : tabs[0])}
          />
        </header>
        <div role="tabpanel" aria-label={open} hidden={!open} style={{ height: `${heightPx.value}px` }}>
          {Content && <Content />}
          {/* It stays on the page, so that its matches outlast a look at another tab. */}
          {canSearch && (
            <div class="kept" hidden={open !== "Search"}>
              <SearchPanel />
            </div>
          )}
        </div>
      </section>
    </>
  );
}
