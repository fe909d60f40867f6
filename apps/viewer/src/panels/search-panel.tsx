// The Search tab: a condition over the recordings of an archive.
import { messageOf } from "@pj/base";
import { seriesKey } from "@pj/charts";
import { showCount, showDuration, showTime } from "@pj/charts/format";
import type { Match, SearchResult, SeriesRef } from "@pj/client";
import { findMoves, movePlot } from "@pj/client/layout";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, status } from "../state/connection.js";
import { attempt, unlessCancelled } from "../state/notices.js";
import { showStretch } from "../state/timeline.js";
import { allCards, cards, shownTab, withShownTab } from "../work/board.js";
import { edit } from "../work/history.js";
import { type Card, withoutCard } from "../work/panes.js";
import { plotOf, withPlots } from "../work/plots.js";
import { curvesOf } from "../work/plotted.js";
import { Listing } from "./listing.js";

/** The plots that the last condition was given. */
let madeIds: readonly number[] = [];

/** Gives each series of a condition a plot, in place of those of another condition. One that the user has added to stays. */
async function plotCondition(series: readonly SeriesRef[]): Promise<void> {
  // The plots of the recording before move to this one, but may not have heard of it yet.
  const listed = await ask("catalog", {});
  const moves = findMoves(allCards.value, listed);
  const keysOf = (card: Card): string[] => curvesOf(movePlot(card, moves, listed)).map(seriesKey);
  const isSpent = (card: Card): boolean =>
    madeIds.includes(card.id) && keysOf(card).length === 1 && !series.some((ref) => seriesKey(ref) === keysOf(card)[0]);
  const spent = cards.value.filter(isSpent);
  const missing = series.filter((ref) => !cards.value.flatMap(keysOf).includes(seriesKey(ref)));
  if (spent.length + missing.length === 0) return;
  const before = cards.value.map(({ id }) => id);
  const rest = spent.reduce((tab, { id }) => withoutCard(tab, id), shownTab.value);
  edit("show a match", {
    tabs: withShownTab(
      withPlots(
        rest,
        missing.map((ref) => plotOf([ref])),
      ),
    ),
  });
  madeIds = cards.value.map(({ id }) => id).filter((id) => madeIds.includes(id) || !before.includes(id));
}

/** Shows a match between the two cursors, with some time on each side, and the series that were searched. */
async function openMatch({ recording, from, to }: Match, where: string): Promise<void> {
  const opened = await ask("openRecording", { recording, where }).catch(unlessCancelled);
  if (!opened) return;
  showStretch({ min: from - opened.offsetNs, max: to - opened.offsetNs });
  await plotCondition(opened.series);
}

/** Searches an archive, and opens what it finds. */
export function SearchPanel(): VNode {
  const [where, setWhere] = useState("");
  const [outcome, setOutcome] = useState<{ where: string; result?: SearchResult; failure?: string } | undefined>(
    undefined,
  );
  const [current, setCurrent] = useState<Match | undefined>(undefined);
  const { result, failure } = outcome ?? {};
  const isSearching = outcome !== undefined && !result && !failure;
  const recordings = showCount(status.value?.searchable ?? 0, "recording");

  const judged = result?.unjudged[0] ? "the recordings that could be judged" : recordings;

  const search = (event: Event): void => {
    event.preventDefault();
    setOutcome({ where });
    ask("search", { where }).then(
      (found) => setOutcome({ where, result: found }),
      (thrown: unknown) => setOutcome({ where, failure: messageOf(thrown) }),
    );
  };
  const idle = `Write a condition, such as {battery/voltage_v} < 14, to find where it holds in ${recordings}.`;
  return (
    <Listing
      listing={result}
      message={failure ?? (isSearching ? "Searching…" : result ? `It holds nowhere in ${judged}.` : idle)}
      controls={
        <form onSubmit={search}>
          <input
            class="input code"
            aria-label="Condition"
            placeholder="{topic/field} > 1"
            spellcheck={false}
            aria-invalid={failure !== undefined}
            value={where}
            onInput={(event) => setWhere(event.currentTarget.value)}
          />
          <button type="submit" class="button primary" disabled={isSearching || where.trim() === ""}>
            Find
          </button>
          {result && (
            <span class="note">
              {showCount(result.pruned)} of {recordings} ruled out unread
            </span>
          )}
          {result?.unjudged[0] && (
            <span class="level error" title={result.unjudged.join("\n")}>
              {result.unjudged.length} not judged
            </span>
          )}
        </form>
      }
      lineOf={(match) => (
        <button
          type="button"
          class="match"
          aria-current={match === current}
          onClick={() => {
            setCurrent(match);
            attempt(openMatch(match, outcome!.where));
          }}
        >
          <span class="key">{match.recording}</span>
          <span class="time">{showTime(match.from, 3)}</span>
          <span class="note">for {showDuration(match.to - match.from)}</span>
        </button>
      )}
    />
  );
}
