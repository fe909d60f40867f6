import { CONTRACT_VERSION, OK, ok } from "@pj/base";
import { onTestFinished, vi } from "vitest";
import { createRuntime } from "../src/index.js";

export const SECOND = 1_000_000_000n;

/** The numbers from `start` up to, but not including, `end`. */
export const count = (start, end, step = 1) =>
  Array.from({ length: Math.ceil((end - start) / step) }, (_, i) => start + i * step);

/** A live session whose source and clock the test drives. No time passes unless it says so. */
export async function scriptedSession(options = {}, definitions = []) {
  let view;
  let end;
  const source = {
    manifest: { name: "script", contractVersion: CONTRACT_VERSION, schemes: ["test"] },
    async openStream(_, given) {
      view = given;
      return ok({ ended: new Promise((resolve) => (end = resolve)), close: async () => end(OK) });
    },
  };
  const runtime = createRuntime({ plugins: [source] });
  const derivation = await runtime.prepareDerivation(definitions);
  derivation.start();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  const session = await runtime.connect("test://", options);
  onTestFinished(async () => {
    await session.close();
    vi.useRealTimers();
  });
  const deliver = (topic, text, encoding = "json", time = 0n) =>
    view.deliver({ topic, encoding }, { time, payload: new TextEncoder().encode(text) });
  /** Lets all that is queued be decoded, and then lets time pass, in which there are commits. */
  async function pass(ms = 50) {
    vi.advanceTimersByTime(1);
    while (session.stats().lagMs > 0) await new Promise((resolve) => setTimeout(resolve, 1));
    vi.advanceTimersByTime(ms);
  }
  return {
    runtime,
    session,
    derivation,
    view,
    deliver,
    pass,
    /** Sends a row for each stamp, in seconds, with the stamp as its `v`. */
    send: async (stamps, topic = "a") => {
      for (const timestamp of stamps) deliver(topic, JSON.stringify({ timestamp, v: timestamp }));
      await pass();
    },
    values: (path) => [...runtime.series(path).readDoubles()],
    warnings: (code) =>
      session.datasets
        .flatMap(({ warnings }) => warnings)
        .reduce((sum, warning) => sum + (warning.code === code ? warning.count : 0), 0),
  };
}
