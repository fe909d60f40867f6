// Puts the page's parts together.
import { computed, signal } from "@preact/signals";
import { Unplug } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../cards/board.js";
import { TabStrip } from "../cards/tab-strip.js";
import { ConnectDialog } from "../dialogs/connect-dialog.js";
import { ExportDialog } from "../dialogs/export-dialog.js";
import { KeysDialog } from "../dialogs/keys-dialog.js";
import { NoteDialog } from "../dialogs/note-dialog.js";
import { PlotDialog } from "../dialogs/plot-dialog.js";
import { ReadingDialog } from "../dialogs/reading-dialog.js";
import { DeriveDialog } from "../editor/derive-dialog.js";
import { Panel } from "../panels/panel.js";
import { AlignHint } from "../panels/runs-panel.js";
import { linkFailure, status } from "../state/connection.js";
import { attempt } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { openDropped } from "../work/files.js";
import { Alerts } from "./alerts.js";
import { Messages } from "./messages.js";
import { SeriesList } from "./series-list.js";
import { Splitter } from "./splitter.js";
import { TopBar } from "./top-bar.js";
import { Transport } from "./transport.js";
import { Welcome } from "./welcome.js";

const DIALOGS = {
  derive: DeriveDialog,
  export: ExportDialog,
  keys: KeysDialog,
  reading: ReadingDialog,
  connect: ConnectDialog,
  note: NoteDialog,
  plot: PlotDialog,
};

const treeWidthPx = signal(innerWidth < 1200 ? 240 : 280);
const stage = computed(() => {
  if (!status.value) return "starting";
  const { datasets, live, searchable } = status.value;
  return datasets.length > 0 || live || searchable !== undefined ? "data" : "empty";
});

function Workspace(): VNode {
  return (
    <div class="workspace">
      <aside style={{ width: `${treeWidthPx.value}px` }}>
        <SeriesList />
      </aside>
      <Splitter label="Width of the list" sizePx={treeWidthPx} pane="left" />
      <main>
        <Alerts />
        <AlignHint />
        <TabStrip />
        <Board />
        <Transport />
        <Panel />
      </main>
      <Messages />
    </div>
  );
}

/** The whole page. Files can be dropped anywhere on it. */
export function App(): VNode {
  const [isDropping, setDropping] = useState(false);
  const OpenDialog = openDialog.value && DIALOGS[openDialog.value];
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDropping(event.type === "dragover");
    if (event.type === "drop") attempt(openDropped(event.dataTransfer));
  };
  return (
    <div class={isDropping ? "app dropping" : "app"} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <TopBar hasData={stage.value === "data"} />
      {linkFailure.value && (
        <p class="banner" role="alert">
          <Unplug size={15} aria-hidden /> <b>No connection:</b> {linkFailure.value}
        </p>
      )}
      {stage.value === "data" ? <Workspace /> : (stage.value === "empty" || linkFailure.value) && <Welcome />}
      {OpenDialog && <OpenDialog />}
    </div>
  );
}
