// Which tab and which dialog are open.
import { type Signal, signal } from "@preact/signals";

/** A tab of the panel under the plots. */
export type Tab = "Statistics" | "Log" | "Parameters" | "Warnings" | "Runs" | "Search";

/** The tab on show, unless the panel is folded. */
export const openTab: Signal<Tab | undefined> = signal();

/** The dialog on show. */
export const openDialog: Signal<"derive" | "export" | "keys" | "reading" | undefined> = signal();
