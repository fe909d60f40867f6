// The Warnings tab: what was skipped, dropped or guessed.
import { showCount } from "@pj/charts/format";
import type { VNode } from "preact";
import { Button } from "../shell/controls.js";
import { hasSeveralRuns, status } from "../state/connection.js";
import { askReadingOptions, inControls, namesReadingOption, type Reread } from "../state/reading-options.js";

/** One thing that was skipped, dropped or guessed, or a derived series that has no values. */
export interface Concern {
  readonly code: string;
  readonly text: string;
  readonly count: number;
  /** Set if reading its dataset with other options may settle it. */
  readonly reread?: Reread | undefined;
}

/** Everything that the user should know before trusting the plots. */
export function concerns(): Concern[] {
  const { datasets = [], derived: all = [] } = status.value ?? {};
  // Until there is data, no definition can have found its inputs.
  const derived = datasets.some(({ rowCounts }) => rowCounts.length > 0) ? all : [];
  return [
    ...derived.flatMap(({ problem }) => (problem ? [{ code: "derived", text: problem, count: 1 }] : [])),
    ...datasets.flatMap(({ name, warnings, canReload }) =>
      warnings.map(({ code, message, count }) => ({
        code,
        count,
        text: inControls(hasSeveralRuns.value ? `${name}: ${message}` : message),
        reread: canReload && namesReadingOption(message) ? { name, reason: message } : undefined,
      })),
    ),
  ];
}

/** The warnings of all datasets. */
export function WarningsPanel(): VNode {
  const all = concerns();
  if (all.length === 0) return <p class="empty">Nothing was skipped, dropped or guessed.</p>;
  return (
    <ul class="warnings">
      {all.map(({ code, text, count, reread }, i) => (
        <li key={i}>
          <span class="level warning">{code}</span>
          <span>{text}</span>
          {count > 1 && <span class="note">{showCount(count)} times</span>}
          {reread && <Button label="Reading options" onClick={() => askReadingOptions(reread)} />}
        </li>
      ))}
    </ul>
  );
}
