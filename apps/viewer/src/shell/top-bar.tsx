// The bar at the top of the page.
import {
  Download,
  FileUp,
  FolderOpen,
  Keyboard,
  Moon,
  Plug,
  Redo2,
  Save,
  SquareFunction,
  Sun,
  Undo2,
} from "lucide-preact";
import type { VNode } from "preact";
import { engine, token } from "../state/connection.js";
import { openDialog } from "../state/open-views.js";
import { theme, toggleTheme } from "../state/preferences.js";
import { chooseFiles } from "../work/files.js";
import { redo, redoSteps, undo, undoSteps } from "../work/history.js";
import { hasLocalSession, turnTo } from "../work/session.js";
import { loadLayout, saveLayout } from "../work/side-files.js";
import { Button } from "./controls.js";
import { LiveState } from "./live-state.js";

const opener = (dialog: typeof openDialog.value) => (): void => void (openDialog.value = dialog);

function History(): VNode {
  const [back, forward] = [undoSteps.value.at(-1), redoSteps.value.at(-1)];
  return (
    <span class="group">
      <Button
        label="Undo"
        hint={back && `Undo: ${back.label} (Ctrl+Z)`}
        icon={Undo2}
        look="icon"
        isDisabled={!back}
        onClick={undo}
      />
      <Button
        label="Redo"
        hint={forward && `Redo: ${forward.label} (Ctrl+Shift+Z)`}
        icon={Redo2}
        look="icon"
        isDisabled={!forward}
        onClick={redo}
      />
    </span>
  );
}

/** A page of `pj view` opens the user's own files in the browser, and keeps both. */
function EngineChoice(): VNode | null {
  if (!token || !hasLocalSession.value) return null;
  return (
    <select
      aria-label="Data on show"
      value={engine.value}
      onChange={({ currentTarget: { value } }) => turnTo(value === "local" ? value : "served")}
    >
      <option value="served">Inputs of pj view</option>
      <option value="local">Files opened here</option>
    </select>
  );
}

/** The commands that concern the whole page. */
export function TopBar({ hasData }: { hasData: boolean }): VNode {
  const isDark = theme.value === "dark";
  return (
    <header class="top-bar">
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        pj <span>viewer</span>
      </h1>
      <Button label="Open" hint="Open files (O)" icon={FolderOpen} look="quiet" onClick={chooseFiles} />
      <Button label="Connect" hint="Connect to a live source" icon={Plug} look="quiet" onClick={opener("connect")} />
      {hasData && (
        <>
          <Button
            label="Derive"
            hint="Derived series (D)"
            icon={SquareFunction}
            look="quiet"
            onClick={opener("derive")}
          />
          <Button label="Export" hint="Export samples (E)" icon={Download} look="quiet" onClick={opener("export")} />
          <History />
        </>
      )}
      <span class="spring" />
      <EngineChoice />
      <LiveState />
      {hasData && (
        <span class="group folds">
          <Button label="Save layout" hint="Save layout (S)" icon={Save} look="quiet" onClick={saveLayout} />
          <Button label="Load layout" hint="Load layout (L)" icon={FileUp} look="quiet" onClick={loadLayout} />
        </span>
      )}
      <Button
        label={isDark ? "Light theme" : "Dark theme"}
        icon={isDark ? Sun : Moon}
        look="icon"
        onClick={toggleTheme}
      />
      <Button label="Keys and pointer" icon={Keyboard} look="icon" onClick={opener("keys")} />
    </header>
  );
}
