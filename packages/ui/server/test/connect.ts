// Clients of a runtime, over each kind of link, that last until the end of a test.
import { OK, unwrap } from "@pj/base";
import { openClient } from "@pj/client";
import { Runtime } from "@pj/runtime";
import { onTestFinished } from "vitest";
import * as abilities from "../src/abilities.js";
import { listen } from "../src/node/index.js";
import { serve } from "../src/serve.js";

export const LINKS = ["port", "socket"];

export async function clientOf(runtime = new Runtime(), options = {}, link = "port") {
  let target;
  if (link === "port") {
    const { port1, port2 } = new MessageChannel();
    serve(runtime, port1, { abilities, ...options });
    target = port2;
  } else {
    const server = await listen(runtime, options);
    onTestFinished(() => server.close());
    target = server.url;
  }
  const client = await openClient(target);
  onTestFinished(() => client.close());
  return client;
}

/** A recording whose topics have a field `v` with these samples. */
export const recordingOf = (name, topics) => ({
  name,
  write(view) {
    for (const [topic, samples] of Object.entries(topics))
      for (const [time, value] of samples)
        unwrap(view.appendRecord(unwrap(view.ensureTopic(topic)), BigInt(time), ["v"], [value]));
    return OK;
  },
});

/** A client of a runtime that has such a recording, as `d`. */
export async function clientWith(topics, link) {
  const runtime = new Runtime();
  await runtime.load(recordingOf("d", topics));
  return clientOf(runtime, {}, link);
}

/** Values at the times 0, 10, 20 and so on. */
export const ramp = (...values) => values.map((value, i) => [10 * i, value]);

/** The code that a call rejects with. */
export const codeOf = (call) =>
  call.then(
    () => "no failure",
    (thrown) => (thrown.name === "PjError" ? thrown.code : thrown),
  );

/** A format of one byte for each sample, which reports progress, and waits for `gate` half way. It also writes text. */
export function bytesPlugin(gate = async () => {}) {
  return {
    manifest: { name: "bytes", contractVersion: 1, extensions: [".bytes"], exportFormat: "lines" },
    async readFile(source, view) {
      const topic = unwrap(view.ensureTopic("t"));
      for (const [i, byte] of (await source.read(0, source.size)).entries()) {
        unwrap(view.appendRecord(topic, BigInt(i), ["v"], [byte]));
        view.progress(i + 1, source.size);
        if (i === 0) await gate(view.signal);
        if (view.signal.aborted) return { ok: false, error: { code: "cancelled", message: "cancelled" } };
      }
      return OK;
    },
    async *writeTable(table) {
      const newline = Uint8Array.of(10);
      yield new TextEncoder().encode(table.fields.map(({ path }) => path).join());
      for (const { times, columns } of table.batches()) {
        for (const [i, time] of times.entries()) {
          yield newline;
          yield new TextEncoder().encode([time, ...columns.map(({ values }) => values[i])].join());
        }
      }
    },
  };
}
