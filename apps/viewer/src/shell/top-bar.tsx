// The bar at the top of the page.
import { showDuration } from "@pj/charts/format";
import { Download, FileUp, FolderOpen, Keyboard, Moon, Plus, Save, SquareFunction, Sun } from "lucide-preact";
import type { VNode } from "preact";
import { ask, status } from "../state/connection.js";
import { chooseFiles, loadLayout, saveLayout } from "../state/files.js";
import { attempt } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { addPlot } from "../state/plots.js";
import { theme, toggleTheme } from "../state/preferences.js";
import { Button } from "./controls.js";

const RETENTIONS_NS = [10n, 60n, 300n, 1800n, 3600n].map((seconds) => seconds * 1_000_000_000n);
const MINUTE_NS = 60_000_000_000n;

function LiveState(): VNode | null {
  const live = status.value?.live;
  if (!live) return null;
  const { hasEnded, isPaused, retainNs } = live;
  const state = hasEnded ? "Ended" : isPaused ? "Paused" : "Live";
  const choices = [...new Set([...RETENTIONS_NS, retainNs ?? MINUTE_NS])].sort((a, b) => Number(a - b));
  return (
    <>
      <span class={`live-state ${state.toLowerCase()}`} role="status" aria-label="Live input">
        {state}
      </span>
      <select
        aria-label="Retention"
        disabled={hasEnded}
        value={String(retainNs ?? "")}
        onChange={({ currentTarget: { value } }) =>
          attempt(ask("setRetention", { retainNs: value ? BigInt(value) : undefined }))
        }
      >
        {choices.map((ns) => (
          <option key={String(ns)} value={String(ns)}>
            Keep {ns % MINUTE_NS === 0n ? `${ns / MINUTE_NS} min` : showDuration(ns)}
          </option>
        ))}
        <option value="">Keep everything</option>
      </select>
    </>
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
      {hasData && (
        <>
          <Button
            label="New plot"
            hint="Add an empty plot (N)"
            icon={Plus}
            look="quiet"
            onClick={() => addPlot({ kind: "time", series: [] })}
          />
          <Button
            label="Derive"
            hint="Derived series (D)"
            icon={SquareFunction}
            look="quiet"
            onClick={() => (openDialog.value = "derive")}
          />
          <Button
            label="Export"
            hint="Export the visible range (E)"
            icon={Download}
            look="quiet"
            onClick={() => (openDialog.value = "export")}
          />
        </>
      )}
      <span class="spring" />
      <LiveState />
      {hasData && (
        <>
          <Button label="Save layout" icon={Save} look="quiet" onClick={saveLayout} />
          <Button label="Load layout" icon={FileUp} look="quiet" onClick={loadLayout} />
        </>
      )}
      <Button
        label={isDark ? "Light theme" : "Dark theme"}
        icon={isDark ? Sun : Moon}
        look="icon"
        onClick={toggleTheme}
      />
      <Button label="Keys and pointer" icon={Keyboard} look="icon" onClick={() => (openDialog.value = "keys")} />
    </header>
  );
}
