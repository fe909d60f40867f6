// The Parameters tab: parameters, their changes and metadata.
import { showValue } from "@pj/charts/format";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasSeveralRuns } from "../state/connection.js";
import { useQuery } from "../state/use-query.js";
import { Filter, Listing, TimeLink } from "./listing.js";

/** Parameters and metadata, after the changes that were made during the run. */
export function ParametersPanel(): VNode {
  const [filter, setFilter] = useState("");
  const { answer, error } = useQuery("parameters", { filter }, { settleMs: 100, atLeastEveryMs: 1000 });
  return (
    <Listing
      listing={answer}
      message={error?.message ?? (filter ? "No name matches." : "There are no parameters and no metadata.")}
      controls={<Filter label="Filter parameters" onText={setFilter} />}
      lineOf={({ dataset, name, value, time }) => {
        // Metadata has no types, and a number that a float32 holds exactly was almost surely logged as one.
        const isSingle = typeof value === "number" && !Number.isInteger(value) && Math.fround(value) === value;
        const text = showValue(value, isSingle ? "float32" : "float64");
        return (
          <>
            <span class="key" title={name}>
              {name}
            </span>
            {hasSeveralRuns.value && <span class="note">{dataset}</span>}
            <span class="text" title={text}>
              {text}
            </span>
            {time !== undefined && (
              <span class="note">
                changed at <TimeLink time={time} />
              </span>
            )}
          </>
        );
      }}
    />
  );
}
