// The Rules tab: a rules file, and how each run fares under it.
import { showCount } from "@pj/charts/format";
import type { RuleResult } from "@pj/client";
import { ChevronLeft, ChevronRight, FolderOpen, Save } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shell/controls.js";
import { hasSeveralRuns } from "../state/connection.js";
import { download } from "../state/download.js";
import { showStretch } from "../state/timeline.js";
import { rules } from "../work/board.js";
import { verdict } from "../work/marks.js";
import { loadRules } from "../work/side-files.js";
import { Listing } from "./listing.js";

const EXAMPLE = `rules:
  - name: battery holds
    never: "{battery/voltage_v} < 14"`;

const IDLE = "Write or open the rules of pj check. Where one is broken, the plots are marked.";

/** Nothing passes by being absent or unreadable. */
export const isProblem = ({ status }: RuleResult): boolean => status !== "pass" && status !== "skipped";

/** Goes from one stretch in which a rule is broken to the next. */
function Failures({ rule, matches, matchCount }: RuleResult): VNode {
  const [place, setPlace] = useState<number | undefined>(undefined);
  const show = (wanted: number): void => {
    const next = (wanted + matches.length) % matches.length;
    setPlace(next);
    showStretch({ min: matches[next]!.from, max: matches[next]!.to });
  };
  return (
    <>
      <Button
        label={`Previous failure of ${rule}`}
        icon={ChevronLeft}
        look="icon"
        onClick={() => show((place ?? 0) - 1)}
      />
      <span class="note">
        {place !== undefined && `${showCount(place + 1)} of `}
        {showCount(matchCount)}
      </span>
      <Button
        label={`Next failure of ${rule}`}
        icon={ChevronRight}
        look="icon"
        onClick={() => show((place ?? -1) + 1)}
      />
    </>
  );
}

function Result(result: RuleResult): VNode {
  const { recording, rule, requirement, status, message = requirement, matches } = result;
  return (
    <>
      <span class={`level ${isProblem(result) ? "error" : status}`}>{status}</span>
      <b class="text" title={requirement}>
        {rule}
      </b>
      {hasSeveralRuns.value && <span class="note">{recording}</span>}
      <span class="text note spring" title={message}>
        {message}
      </span>
      {matches.length > 0 && <Failures {...result} />}
    </>
  );
}

/** The rules are checked again as they are typed, and as the data changes. */
export function RulesPanel(): VNode {
  const { result, fault, isStale } = verdict.value;
  const results = result?.results.toSorted((a, b) => Number(isProblem(b)) - Number(isProblem(a))) ?? [];
  const [warning] = result?.warnings ?? [];
  return (
    <div class="rules">
      <textarea
        class="input code"
        aria-label="Rules file"
        aria-invalid={fault !== undefined}
        placeholder={EXAMPLE}
        spellcheck={false}
        wrap="off"
        value={rules.value}
        onInput={(event) => (rules.value = event.currentTarget.value)}
      />
      <Listing
        listing={{ items: results, total: results.length }}
        message={fault ?? (isStale ? "Checking…" : IDLE)}
        controls={
          <>
            <Button label="Open rules" icon={FolderOpen} onClick={loadRules} />
            <Button
              label="Save rules"
              icon={Save}
              isDisabled={rules.value === ""}
              onClick={() => download("-rules.yaml", [rules.value])}
            />
            {warning && (
              <span class="level warning" title={result!.warnings.map(({ message }) => message).join("\n")}>
                {warning.code}
              </span>
            )}
          </>
        }
        lineOf={(each) => <Result key={`${each.recording} ${each.rule}`} {...each} />}
      />
    </div>
  );
}
