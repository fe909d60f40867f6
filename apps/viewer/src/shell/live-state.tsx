// How the live sources are doing, in the bar at the top, and how much of their data is kept.
import { showDuration } from "@pj/charts/format";
import type { LiveSourceStatus } from "@pj/client";
import type { VNode } from "preact";
import { ask, linkFailure, status } from "../state/connection.js";
import { attempt } from "../state/notices.js";

const RETENTIONS_NS = [10n, 60n, 300n, 1800n, 3600n].map((seconds) => seconds * 1_000_000_000n);
const MINUTE_NS = 60_000_000_000n;

/** The word and the colour for each condition, the most pressing first. */
const CONDITIONS = {
  unreachable: ["Not connected", "bad"],
  lost: ["Connection lost", "bad"],
  silent: ["Silent", "doubtful"],
  waiting: ["Waiting for data", "doubtful"],
  receiving: ["Live", "good"],
  ended: ["Ended", ""],
} as const satisfies Record<LiveSourceStatus["condition"], readonly [string, string]>;

function showAge(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return seconds < 120
    ? `${seconds} s`
    : seconds < 7200
      ? `${Math.floor(seconds / 60)} min`
      : `${Math.floor(seconds / 3600)} h`;
}

/** A source's condition in words, with the age of its last message. */
export function describeSource({ condition, silentMs }: LiveSourceStatus): string {
  const isAging = silentMs !== undefined && condition !== "receiving" && condition !== "ended";
  return CONDITIONS[condition][0] + (isAging ? `, last message ${showAge(silentMs)} ago` : "");
}

/** With several sources it tells of the one that is worst off. */
export function LiveState(): VNode | null {
  const live = status.value?.live;
  // Without the server, its last word on the sources is no longer true.
  if (!live || linkFailure.value) return null;
  const { sources, hasEnded, isPaused, retainNs } = live;
  const rank = ({ condition }: LiveSourceStatus): number => Object.keys(CONDITIONS).indexOf(condition);
  const worst = sources.toSorted((a, b) => rank(a) - rank(b))[0]!;
  const isFine = worst.condition === "receiving";
  const words = [isPaused && "Paused", !(isPaused && isFine) && describeSource(worst)].filter(Boolean).join(" · ");
  const choices = [...new Set([...RETENTIONS_NS, retainNs ?? MINUTE_NS])].sort((a, b) => Number(a - b));
  return (
    <>
      <span
        class={`live-state ${isPaused && isFine ? "doubtful" : CONDITIONS[worst.condition][1]}`}
        role="status"
        aria-live="off"
        aria-label="Live input"
        title={sources.map((source) => `${source.name}: ${describeSource(source)}. ${source.state ?? ""}`).join("\n")}
      >
        <span>{sources.length > 1 && !isFine && !hasEnded ? `${words}: ${worst.name}` : words}</span>
      </span>
      <select
        aria-label="Retention"
        disabled={hasEnded}
        value={String(retainNs ?? "")}
        onChange={({ currentTarget: { value } }) =>
          attempt(ask("setRetention", { retainNs: value ? BigInt(value) : undefined }))
        }
      >
        {choices.map((ns) => (
          <option key={String(ns)} value={String(ns)}>
            Keep {ns % MINUTE_NS === 0n ? `${ns / MINUTE_NS} min` : showDuration(ns)}
          </option>
        ))}
        <option value="">Keep all</option>
      </select>
    </>
  );
}
