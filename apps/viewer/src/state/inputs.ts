// What has been opened in the browser's engine, which a reload of the page ends.
import type { LoadOptions } from "@pj/base";
import { type Signal, signal } from "@preact/signals";

/** A file that was open before the page was reloaded. A browser lets a page read one only if the user picks it again. */
export interface AwaitedRun {
  readonly name: string;
  readonly offsetNs: string;
}

/** A live source, with how to read it. */
export interface LiveInput {
  readonly url: string;
  readonly options: LoadOptions;
}

export const awaitedRuns: Signal<readonly AwaitedRun[]> = signal([]);

/** The names of the files that become no datasets: archives and DBC files. */
export const otherFiles: Signal<readonly string[]> = signal([]);

/** The live sources that the page has connected, by their names. */
export const liveInputs: Signal<Readonly<Record<string, LiveInput>>> = signal({});

/** The reading options that the user last chose, by the name of the file. */
export const chosenOptions: Signal<Readonly<Record<string, LoadOptions>>> = signal({});
