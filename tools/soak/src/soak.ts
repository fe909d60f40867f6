import { fork } from "node:child_process";
import { once } from "node:events";
import { MAX_TIMESTAMP, MIN_TIMESTAMP, unwrap } from "@pj/base";
import type { LiveSession, Runtime } from "@pj/runtime";
import { createRuntime } from "@pj/standard/node";
import { type Plan, VALUES_PER_ROW } from "./plan.js";

/** What one run showed. */
export interface Outcome {
  readonly rowsPlanned: number;
  readonly rowsSent: number;
  /** Counted by reading the store after each commit, not taken from the session's own figures. */
  readonly rowsStored: number;
  readonly rowsDerived: number;
  readonly rowsDropped: number;
  readonly longestLagMs: number;
  /** A sample a second. */
  readonly residentBytes: readonly number[];
}

/** Counts the rows that reach a topic. Those of the soak come in time order. */
function countRows(runtime: Runtime, session: LiveSession, name: string): () => number {
  let [count, min] = [0, MIN_TIMESTAMP];
  session.subscribe(() => {
    const topic = session.datasets[0]!.topics.find((known) => known.name === name);
    if (!topic?.timeRange) return;
    count += unwrap(runtime.reader.rangeQuery(topic.id, { min, max: MAX_TIMESTAMP })).rowCount;
    min = topic.timeRange.max + 1n;
  });
  return () => count;
}

/** Receives a plan's rows over loopback, with a derived series and ten seconds of retention. */
export async function soak(plan: Plan, onSecond: (second: number, session: LiveSession) => void): Promise<Outcome> {
  const runtime = createRuntime();
  (await runtime.prepareDerivation(["smooth = moving_average({v0} - {v1}, 10)"])).start();
  let url = "";
  const session = await runtime.connect("ws-listen://127.0.0.1:0", {
    retainNs: 10_000_000_000n,
    workers: plan.workers,
    onStatus: (text) => (url = text.replace("listening on ws-listen", "ws")),
  });
  const [stored, derived] = [countRows(runtime, session, "ws"), countRows(runtime, session, "smooth")];
  const residentBytes: number[] = [];
  let longestLagMs = 0;
  const timer = setInterval(() => {
    residentBytes.push(process.memoryUsage.rss());
    longestLagMs = Math.max(longestLagMs, session.stats().lagMs);
    onSecond(residentBytes.length, session);
  }, 1000);
  const sender = fork(new URL("sender.js", import.meta.url), [url, JSON.stringify(plan)]);
  let rowsSent: number | undefined;
  sender.on("message", (count) => (rowsSent = count as number));
  await once(sender, "close");
  clearInterval(timer);
  await session.close();
  unwrap(await session.ended);
  if (rowsSent === undefined) throw new Error("the sender ended without saying how many rows it had sent");
  return {
    rowsPlanned: Math.floor((plan.seconds * plan.valuesPerSecond) / VALUES_PER_ROW),
    rowsSent,
    rowsStored: stored(),
    rowsDerived: derived(),
    rowsDropped: session.stats().dropped,
    longestLagMs,
    residentBytes,
  };
}
