// The strip above the plots that tells what has failed, and what to know before trusting the data.
import type { LoadStatus } from "@pj/client";
import { signal } from "@preact/signals";
import { CircleAlert, TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { concerns } from "../state/concerns.js";
import { type Engine, engine, localLoads, openedClient, status } from "../state/connection.js";
import { awaitedRuns } from "../state/inputs.js";
import { attempt, dismiss, notices } from "../state/notices.js";
import { askReadingOptions, inControls, namesReadingOption } from "../state/reading-options.js";
import { chooseFiles } from "../work/files.js";
import { Button } from "./controls.js";

interface Alert {
  readonly title?: string;
  readonly text: string;
  readonly isFailure: boolean;
  readonly remedy?: { readonly label: string; readonly run: () => void } | undefined;
  readonly dismiss: () => void;
}

/** The warnings that are shown here, beside those that an option can settle. */
const PRESSING = new Set(["truncated", "no-dbc"]);

/** More are folded away, so that the plots keep their room. */
const mostShown = (): number => (innerHeight < 760 ? 1 : 2);

/** The warnings that the user has seen here. They stay under Warnings. */
const dismissed = signal<readonly string[]>([]);

/** The loads of the engine in use, and of the browser's while it tries a file for a page of `pj view`. */
export function allLoads(): (LoadStatus & { engine: Engine; cancel: () => void })[] {
  const of = (which: Engine, loads: readonly LoadStatus[] = []): ReturnType<typeof allLoads> =>
    loads.map((load) => ({
      ...load,
      engine: which,
      cancel: () => attempt(openedClient(which).then((client) => client.cancelLoad(load.id))),
    }));
  return [
    ...of(engine.value, status.value?.loads),
    ...(engine.value === "served" ? of("local", localLoads.value) : []),
  ];
}

function failedLoads(): Alert[] {
  return allLoads().flatMap(({ id, name, failure, canRetry, engine: which, cancel }) => {
    if (!failure) return [];
    const text = failure.message.startsWith(`${name}: `) ? failure.message.slice(name.length + 2) : failure.message;
    const mayHelp = canRetry && (failure.code !== "unknown-format" || namesReadingOption(text));
    const remedy = { label: "Reading options", run: () => askReadingOptions({ name, loadId: id, engine: which }) };
    return { title: name, text, isFailure: true, remedy: mayHelp ? remedy : undefined, dismiss: cancel };
  });
}

/** A file that was cut off, or whose times were guessed, must not pass for a whole and sure one. */
function doubts(): Alert[] {
  return concerns.value.flatMap(({ dataset, code, text, reread }) => {
    const key = `${dataset} ${code}`;
    if ((!PRESSING.has(code) && !reread) || dismissed.value.includes(key)) return [];
    return {
      title: code === "truncated" ? `${dataset} is cut off` : dataset,
      text,
      isFailure: false,
      remedy: reread && { label: "Reading options", run: () => askReadingOptions(reread) },
      dismiss: () => void (dismissed.value = [...dismissed.value, key]),
    };
  });
}

function awaited(): Alert[] {
  const names = awaitedRuns.value.map(({ name }) => name);
  if (names.length === 0 || status.value?.datasets.length === 0) return [];
  const remedy = { label: "Open again", run: chooseFiles };
  const text = "was open before the page was reloaded.";
  return [{ title: names.join(", "), text, isFailure: false, remedy, dismiss: () => void (awaitedRuns.value = []) }];
}

function Line({ title, text, isFailure, remedy, dismiss: onDismiss }: Alert): VNode {
  const Icon = isFailure ? CircleAlert : TriangleAlert;
  return (
    <div class={isFailure ? "alert failure" : "alert"} role={isFailure ? "alert" : "note"}>
      <Icon size={15} aria-hidden />
      <p>
        {title && <b>{title}</b>} {inControls(text)}
      </p>
      {remedy && <Button label={remedy.label} onClick={remedy.run} />}
      <Button label="Dismiss" icon={X} look="icon" onClick={onDismiss} />
    </div>
  );
}

/** The newest failures come first. */
export function Alerts(): VNode | null {
  const [isUnfolded, setUnfolded] = useState(false);
  const failed = notices.value
    .filter(({ isFailure }) => isFailure)
    .map((notice) => ({ ...notice, dismiss: () => dismiss(notice) }));
  const all = [...failed.reverse(), ...failedLoads().reverse(), ...awaited(), ...doubts()];
  if (all.length === 0) return null;
  return (
    <div class="alerts">
      {all.slice(0, isUnfolded ? undefined : mostShown()).map((alert, i) => (
        <Line key={i} {...alert} />
      ))}
      {all.length > mostShown() && (
        <footer>
          <button type="button" class="link" onClick={() => setUnfolded(!isUnfolded)}>
            {isUnfolded ? "Show fewer" : `Show ${all.length - mostShown()} more`}
          </button>
          <button type="button" class="link" onClick={() => all.forEach((alert) => alert.dismiss())}>
            Dismiss all
          </button>
        </footer>
      )}
    </div>
  );
}
