// The options by which a file is read again, and messages reworded to name their controls.
import { rewordOptions } from "@pj/base";
import { type Signal, signal } from "@preact/signals";
import type { Engine } from "./connection.js";
import { openDialog } from "./open-views.js";

/** The label of each option's control. */
export const READING_CONTROLS = {
  timeColumn: "Time column",
  timeField: "Time field",
  timeUnit: "Time unit",
  timeFormat: "Time format",
  timeZone: "Time zone",
  textEncoding: "Text encoding",
  encoding: "Encoding",
  splitBy: "Split by",
  arrayLimit: "Array limit",
  rowTime: "Row number as time",
} as const;

/** An option that the page has a control for. */
export type ReadingOption = keyof typeof READING_CONTROLS;

/** A dataset to read again or, with `loadId`, a file that was refused. */
export interface Reread {
  readonly name: string;
  readonly loadId?: number;
  readonly engine: Engine;
}

/** What the dialog of reading options is about. */
export const reread: Signal<Reread | undefined> = signal();

/** A message of the library in the terms of the page, whose controls have these labels. */
export function inControls(message: string, labels: Readonly<Record<string, string>> = READING_CONTROLS): string {
  const reworded = rewordOptions(message, (option, value) => {
    const label = Object.hasOwn(labels, option) ? labels[option] : undefined;
    return label && `“${label}”${value === undefined || value === "true" ? "" : ` to ${value}`}`;
  });
  return reworded === message ? message : reworded.replaceAll(/\bpass (?=(its )?“)/g, "set ");
}

/** Whether a message's remedy is one of the reading options. */
export function namesReadingOption(message: string): boolean {
  return inControls(message) !== message;
}

/** Opens the dialog. */
export function askReadingOptions(subject: Reread): void {
  reread.value = subject;
  openDialog.value = "reading";
}
