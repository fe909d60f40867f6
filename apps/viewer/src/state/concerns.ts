// Everything that the user should know before trusting the plots.
import { computed, type ReadonlySignal } from "@preact/signals";
import { engine, status } from "./connection.js";
import { namesReadingOption, type Reread } from "./reading-options.js";

/** One thing that was skipped, dropped or guessed, or a derived series that has no values. */
export interface Concern {
  readonly dataset?: string;
  readonly code: string;
  readonly text: string;
  readonly count: number;
  /** Set if reading its dataset with other options may settle it. */
  readonly reread?: Reread | undefined;
}

export const concerns: ReadonlySignal<readonly Concern[]> = computed(() => {
  const { datasets = [], derived: all = [] } = status.value ?? {};
  // Until there is data, no definition can have found its inputs.
  const derived = datasets.some(({ rowCounts }) => rowCounts.length > 0) ? all : [];
  return [
    ...derived.flatMap(({ problem }) => (problem ? [{ code: "derived", text: problem, count: 1 }] : [])),
    ...datasets.flatMap(({ name, warnings, canReload }) =>
      warnings.map(({ code, message, count }) => ({
        dataset: name,
        code,
        count,
        text: message.replace(/open a DBC file with the log, or pass it as `dbc`/, "drop their DBC file on the page"),
        reread: canReload && namesReadingOption(message) ? { name, engine: engine.value } : undefined,
      })),
    ),
  ];
});
