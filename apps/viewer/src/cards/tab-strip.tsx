// The row of tabs above the plots, and the commands for the one on show.
import { ChartLine, Ellipsis, MessageSquarePlus, Pencil, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, ValueField } from "../shell/controls.js";
import { Menu, type MenuItem } from "../shell/menu.js";
import { openDialog } from "../state/open-views.js";
import { cards, chosenTab, shownTab, tabPlace, tabs } from "../work/board.js";
import { pictureItems, TAB_PICTURE } from "../work/pictures.js";
import { addPlot, movePlotToTab, plotOf } from "../work/plots.js";
import { addTab, closeTab, moveTab, renameTab } from "../work/tabs.js";
import { carriesPlot, droppedPlot } from "./plot-drag.js";

const TAB_TYPE = "application/x-pj-tab";

/** A tab takes a plot that is dropped on it, and gives its place to a tab. */
function dropProps(place: number): object {
  return {
    onDragOver: (event: DragEvent) =>
      (carriesPlot(event) || event.dataTransfer?.types.includes(TAB_TYPE)) && event.preventDefault(),
    onDrop(event: DragEvent) {
      const [card, from] = [droppedPlot(event), event.dataTransfer?.getData(TAB_TYPE)];
      if (card ?? from) event.preventDefault();
      if (card && place !== tabPlace.value) movePlotToTab(card, place);
      else if (from) moveTab(Number(from), place);
    },
  };
}

/** A double click renames a tab. */
export function TabStrip(): VNode {
  const [renamed, setRenamed] = useState<number | undefined>(undefined);
  const menu = (): MenuItem[][] => [
    [
      { label: "Rename tab", icon: Pencil, run: () => setRenamed(tabPlace.value) },
      { label: "Close tab", icon: X, run: () => closeTab(tabPlace.value) },
    ],
    cards.value.length > 0 ? pictureItems(shownTab.value.name, () => TAB_PICTURE) : [],
  ];
  return (
    <div class="tab-strip">
      <div role="tablist" aria-label="Tabs of plots">
        {tabs.value.map(({ name }, place) =>
          place === renamed ? (
            <ValueField
              key={place}
              label="Name of the tab"
              text={name}
              takesFocus
              onText={(text) => renameTab(place, text.trim())}
              onLeave={() => setRenamed(undefined)}
            />
          ) : (
            <button
              key={place}
              type="button"
              role="tab"
              aria-selected={place === tabPlace.value}
              title="Double-click to rename"
              draggable
              onClick={({ currentTarget, detail }) => (detail > 0 && currentTarget.blur(), (chosenTab.value = place))}
              onDblClick={() => setRenamed(place)}
              onDragStart={(event) => event.dataTransfer?.setData(TAB_TYPE, String(place))}
              {...dropProps(place)}
            >
              {name}
            </button>
          ),
        )}
      </div>
      <Button label="New tab" icon={Plus} look="icon" onClick={addTab} />
      <span class="spring" />
      <Button
        label="New plot"
        hint="Add an empty plot (N)"
        icon={ChartLine}
        look="quiet"
        onClick={() => addPlot(plotOf([]))}
      />
      <Button
        label="Note"
        hint="Add a note at the cursor (A)"
        icon={MessageSquarePlus}
        look="quiet"
        onClick={() => (openDialog.value = "note")}
      />
      <Menu label="Tab menu" icon={Ellipsis} groups={menu} />
    </div>
  );
}
