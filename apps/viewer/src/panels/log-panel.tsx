// The Log tab: the recordings' own messages.
import type { LogLine } from "@pj/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasSeveralRuns } from "../state/connection.js";
import { cursor, visibleRange } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { Filter, Listing, TimeLink } from "./listing.js";

const LEVELS = { debug: "All levels", info: "Info and up", warning: "Warnings and errors", error: "Errors" };

/** Log messages in time order. The last one before the cursor stands out. */
export function LogPanel(): VNode {
  const [filter, setFilter] = useState("");
  const [isInViewOnly, setInViewOnly] = useState(false);
  const [least, setLeast] = useState<LogLine["level"]>("debug");
  const range = isInViewOnly ? visibleRange.value : undefined;
  const { answer, error } = useQuery("logs", { filter, level: least, range }, { settleMs: 100, atLeastEveryMs: 500 });
  const now = cursor.value;
  const current = answer?.items.findLastIndex(({ time }) => time <= now);
  return (
    <Listing
      listing={answer}
      message={
        error?.message ??
        (filter || isInViewOnly || least !== "debug" ? "No message matches." : "There are no log messages.")
      }
      controls={
        <>
          <Filter label="Filter messages" onText={setFilter} />
          <select
            aria-label="Level"
            value={least}
            onChange={(event) => setLeast(event.currentTarget.value as LogLine["level"])}
          >
            {Object.entries(LEVELS).map(([level, label]) => (
              <option key={level} value={level}>
                {label}
              </option>
            ))}
          </select>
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
