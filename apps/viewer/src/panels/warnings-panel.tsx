// The Warnings tab: what was skipped, dropped or guessed.
import { showCount } from "@pj/charts/format";
import type { VNode } from "preact";
import { Button } from "../shell/controls.js";
import { concerns } from "../state/concerns.js";
import { hasSeveralRuns } from "../state/connection.js";
import { askReadingOptions, inControls } from "../state/reading-options.js";

/** The warnings of all datasets. */
export function WarningsPanel(): VNode {
  if (concerns.value.length === 0) return <p class="empty">Nothing was skipped, dropped or guessed.</p>;
  return (
    <ul class="warnings">
      {concerns.value.map(({ dataset, code, text, count, reread }, i) => (
        <li key={i}>
          <span class="level warning">{code}</span>
          <span>{inControls(dataset !== undefined && hasSeveralRuns.value ? `${dataset}: ${text}` : text)}</span>
          {count > 1 && <span class="note">{showCount(count)} times</span>}
          {reread && <Button label="Reading options" onClick={() => askReadingOptions(reread)} />}
        </li>
      ))}
    </ul>
  );
}
