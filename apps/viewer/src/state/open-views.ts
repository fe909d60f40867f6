// Which panel and which dialog are open.
import { type Signal, signal } from "@preact/signals";

/** A tab of the panel under the plots. */
export type PanelName =
  "Recordings" | "Search" | "Statistics" | "Log" | "Parameters" | "Notes" | "Rules" | "Warnings" | "Runs";

/** The one on show, unless the panel is folded. */
export const openPanel: Signal<PanelName | undefined> = signal();

/** The dialog on show. */
export const openDialog: Signal<"derive" | "export" | "keys" | "reading" | "connect" | "plot" | "note" | undefined> =
  signal();
