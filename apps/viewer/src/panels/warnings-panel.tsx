import type { VNode } from "preact";
import { showCount } from "../format/values.js";
import { hasSeveralRuns, status } from "../state/connection.js";

/** One thing that was skipped, dropped or guessed, or a derived series that has no values. */
export interface Concern {
  readonly code: string;
  readonly text: string;
  readonly count: number;
}

/** Everything that the user should know before trusting the plots. */
export function concerns(): Concern[] {
  const { datasets = [], derived: all = [] } = status.value ?? {};
  // Until there is data, no definition can have found its inputs.
  const derived = datasets.some(({ rowCounts }) => rowCounts.length > 0) ? all : [];
  return [
    ...derived.flatMap(({ problem }) => (problem ? [{ code: "derived", text: problem, count: 1 }] : [])),
    ...datasets.flatMap(({ name, warnings }) =>
      warnings.map(({ code, message, count }) => ({
        code,
        count,
        text: hasSeveralRuns.value ? `${name}: ${message}` : message,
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
      {all.map(({ code, text, count }, i) => (
        <li key={i}>
          <span class="level warning">{code}</span>
          <span>{text}</span>
          {count > 1 && <span class="note">{showCount(count)} times</span>}
        </li>
      ))}
    </ul>
  );
}
