// What stands on the time axis of every plot: the user's notes, and the failures of rules.
import { Query, type TimeNote } from "@pj/charts";
import type { CheckResult, Client } from "@pj/client";
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { client, dataVersion, status } from "../state/connection.js";
import { notes, rules } from "./board.js";

/** What the rules make of the data, or why they cannot be understood. */
export interface Verdict {
  readonly result?: CheckResult | undefined;
  readonly fault?: string | undefined;
  /** Whether it is of earlier rules or data. */
  readonly isStale: boolean;
}

/** A check reads whole series, so live data is judged only now and then. */
const PACING = { settleMs: 400, atLeastEveryMs: 2000 };

export const verdict: Signal<Verdict> = signal({ isStale: false });

const check = new Query((asked: Client, text: string, stop) => asked.check(text, undefined, { signal: stop }), publish);

function publish(): void {
  verdict.value = { result: check.answer, fault: check.error?.message, isStale: check.isStale };
}

const isJudged = computed(() => rules.value.trim() !== "" && (status.value?.datasets.length ?? 0) > 0);

effect(() => {
  check.ask({ client: client.value, version: dataVersion.value }, isJudged.value ? rules.value : undefined, PACING);
  publish();
});

const results = computed(() => verdict.value.result?.results);

const failures = computed(() => {
  const all = results.value ?? [];
  const hasRuns = all.some(({ recording }) => recording !== all[0]!.recording);
  return all.flatMap(({ recording, rule, matches }) =>
    matches.map((match) => ({ ...match, text: hasRuns ? `${recording}: ${rule}` : rule, isFailure: true })),
  );
});

export const timeMarks: ReadonlySignal<readonly TimeNote[]> = computed(() => [...notes.value, ...failures.value]);
