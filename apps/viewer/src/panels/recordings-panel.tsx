// The Recordings tab: all that the archives hold.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, catalog } from "../state/connection.js";
import { attempt, unlessCancelled } from "../state/notices.js";
import { clearTimeline } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { Filter, Listing } from "./listing.js";

async function open(recording: string): Promise<void> {
  if (await ask("openRecording", { recording, where: "" }).catch(unlessCancelled)) clearTimeline();
}

/** A click loads one in place of the last, and the plots move to it. */
export function RecordingsPanel({ count }: { count: number }): VNode {
  const [filter, setFilter] = useState("");
  // With the count in it, the request is made again when an archive is added.
  const { answer, error } = useQuery("listRecordings", { filter, count }, { ignoresData: true });
  return (
    <Listing
      listing={answer}
      message={error?.message ?? "No name matches."}
      controls={<Filter label="Filter recordings" onText={setFilter} />}
      lineOf={(name) => (
        <button
          type="button"
          class="recording"
          aria-current={name === catalog.value.opened}
          onClick={() => attempt(open(name))}
        >
          {name}
        </button>
      )}
    />
  );
}
