// The simulated flight as a live source.
import { CONTRACT_VERSION, OK, ok, type Plugin, type Result, type StreamSource, type StreamView } from "@pj/base";
import { FLIGHT_TOPICS } from "./flight.js";

const TICK_MS = 20;
/** After a suspend, or in a hidden tab, the flight is held up; it does not make up for more than this at once. */
const LONGEST_TICK_MS = 2000;

function fly(view: StreamView): StreamSource {
  const encoder = new TextEncoder();
  const topics = FLIGHT_TOPICS.map((topic) => ({ ...topic, channel: { topic: topic.name, encoding: "json" }, row: 0 }));
  let [flownMs, lastTickMs] = [0, performance.now()];
  const timer = setInterval(() => {
    flownMs += Math.min(LONGEST_TICK_MS, performance.now() - lastTickMs);
    lastTickMs = performance.now();
    for (const topic of topics) {
      for (; topic.row <= (flownMs * topic.rateHz) / 1000; topic.row++) {
        const payload = encoder.encode(JSON.stringify(topic.at(topic.row / topic.rateHz)));
        view.deliver(topic.channel, { time: BigInt(topic.row) * BigInt(1e9 / topic.rateHz), payload });
      }
    }
  }, TICK_MS);
  let end: (outcome: Result) => void;
  const ended = new Promise<Result>((resolve) => (end = resolve));
  view.setMetadata("vehicle", "simulated quadcopter");
  view.status("connected to demo://");
  return {
    ended,
    close() {
      clearInterval(timer);
      return Promise.resolve(end(OK));
    },
  };
}

/** `demo://`: the simulated flight as it happens, over and over, as JSON messages. */
export const demoStream: Plugin = {
  manifest: { name: "demo", contractVersion: CONTRACT_VERSION, schemes: ["demo"] },
  openStream: (_url, view) => Promise.resolve(ok(fly(view))),
};
