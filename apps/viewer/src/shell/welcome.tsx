// The first screen, which asks for a recording.
import { FolderOpen, History, Play } from "lucide-preact";
import type { VNode } from "preact";
import { ask, status } from "../state/connection.js";
import { awaitedRuns } from "../state/inputs.js";
import { attempt } from "../state/notices.js";
import { chooseFiles, openDemo } from "../work/files.js";
import { lastSession, restoreSession } from "../work/session.js";
import { Alerts } from "./alerts.js";
import { Button } from "./controls.js";
import { Messages } from "./messages.js";

const FORMATS = [
  "ULog",
  "ArduPilot",
  "MAVLink",
  "MCAP",
  "ROS bag",
  "MDF",
  "CAN + DBC",
  "CSV",
  "JSON Lines",
  "Arrow",
  "Parquet",
  "Archive",
];

/** A step, and the answer of an underdamped controller. */
const STEP_RESPONSE = Array.from({ length: 141 }, (_, i) => {
  const t = Math.max(0, i - 24) / 14;
  return `${2 * i},${(34 + 44 * Math.exp(-0.62 * t) * (Math.cos(2.4 * t) + 0.26 * Math.sin(2.4 * t))).toFixed(1)}`;
}).join(" ");

const namesOf = (runs: readonly { name: string }[]): string =>
  new Intl.ListFormat("en-GB").format(runs.map(({ name }) => name));

function Invitation(): VNode {
  const last = lastSession.value;
  return (
    <>
      <h2>Drop a recording here</h2>
      <p>It is read in this browser, and never leaves your machine. A log that was cut off opens too.</p>
      <div class="buttons">
        <Button label="Open files" icon={FolderOpen} look="primary" onClick={chooseFiles} />
        <Button label="Try the demo flight" icon={Play} onClick={() => attempt(openDemo())} />
      </div>
      {last?.runs && (
        <Button
          label={`Go on with ${namesOf(last.runs)}`}
          icon={History}
          look="quiet"
          onClick={() => restoreSession(last)}
        />
      )}
    </>
  );
}

function Reminder(): VNode {
  const startAfresh = (): void => attempt(ask("setDerived", { specs: [] }).then(() => restoreSession()));
  return (
    <>
      <h2>Open {namesOf(awaitedRuns.value)} again</h2>
      <p>
        Your plots, derived series and cursors are kept. A browser lets a page read a file only when you pick or drop
        it.
      </p>
      <div class="buttons">
        <Button label="Open files" icon={FolderOpen} look="primary" onClick={chooseFiles} />
        <Button label="Start afresh" onClick={startAfresh} />
      </div>
    </>
  );
}

/** What the page shows until it has data. */
export function Welcome(): VNode {
  const isLoading = status.value?.loads.some(({ failure }) => failure === undefined);
  return (
    <main class="welcome">
      <div class="drop-zone" hidden={isLoading}>
        <svg viewBox="0 0 280 88" width={280} height={88} aria-hidden>
          <path class="wanted" d="M0 78H48V34H280" />
          <polyline class="measured" points={STEP_RESPONSE} />
        </svg>
        {awaitedRuns.value.length > 0 ? <Reminder /> : <Invitation />}
        <ul>
          {FORMATS.map((format) => (
            <li key={format}>{format}</li>
          ))}
        </ul>
      </div>
      <Alerts />
      <Messages />
      <p class="note" hidden={isLoading}>
        For live data, use Connect, or run <code>pj view udp://127.0.0.1:9870</code> and send it JSON.
      </p>
    </main>
  );
}
