// Simulates a motor at 200 Hz, and hands its rows to the engine in batches.
import { timelineOf } from "@pj/charts";
import { openClient } from "@pj/client";
import { createWorker } from "@pj/worker";

const SECOND = 1_000_000_000n;
const STEP_MS = 5;

const client = await openClient(createWorker());
for (const plot of document.querySelectorAll("pj-plot")) plot.client = client;
timelineOf(client).follow(10n * SECOND);
// With `wait`, a series can be defined before its inputs have any rows.
await client.derive("error", "{motor/target} - {motor/speed}", { wait: true });

const slider = document.querySelector("input");
const startMs = performance.now();
let [simulatedMs, speed, acceleration] = [0, 0, 0];

setInterval(() => {
  const rows = [];
  for (; simulatedMs < performance.now() - startMs; simulatedMs += STEP_MS) {
    const target = slider.valueAsNumber;
    acceleration += ((150 * (target - speed) - 10 * acceleration) * STEP_MS) / 1000;
    speed += (acceleration * STEP_MS) / 1000;
    rows.push({ time: BigInt(simulatedMs) * 1_000_000n, target, speed: Math.round(100 * speed) / 100 });
  }
  client.appendRows("motor", rows, { retainNs: 60n * SECOND }).catch(reportError);
}, 50);
