// The Log tab: the recordings' own messages.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasSeveralRuns } from "../state/connection.js";
import { cursor, visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { Filter, Listing, TimeLink } from "./listing.js";

/** Log messages in time order. The last one before the cursor stands out. */
export function LogPanel(): VNode {
  const [filter, setFilter] = useState("");
  const [isInViewOnly, setInViewOnly] = useState(false);
  const range = isInViewOnly ? visibleRange.value : undefined;
  const { answer, error } = useQuery("logs", { filter, range }, { settleMs: 100, atLeastEveryMs: 500 });
  const now = cursor.value;
  const current = answer?.items.findLastIndex(({ time }) => time <= now);
  return (
    <Listing
      listing={answer}
      message={error?.message ?? (filter || isInViewOnly ? "No message matches." : "There are no log messages.")}
      controls={
        <>
          <Filter label="Filter messages" onText={setFilter} />
          <label class="check">
            <input type="checkbox" checked={isInViewOnly} onChange={() => setInViewOnly(!isInViewOnly)} /> Only in view
          </label>
        </>
      }
      lineOf={({ dataset, time, level, text }, place) => (
        <>
          <TimeLink time={time} />
          <span class={`level ${level}`}>{level}</span>
          {hasSeveralRuns.value && <span class="note">{dataset}</span>}
          <span class="text" title={text} aria-current={place === current}>
            {text}
          </span>
        </>
      )}
    />
  );
}
