import { OK, ok } from "@pj/base";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientOf, codeOf } from "../../test/connect.js";

/** A runtime that can connect to `fake://`, and a function that sends a number to its newest such source. */
function liveRuntime() {
  let [view, time] = [undefined, 0n];
  const channel = { topic: "t", encoding: "byte" };
  const plugin = {
    manifest: { name: "fake", contractVersion: 1, schemes: ["fake"], encodings: ["byte"] },
    async openStream(_url, given) {
      (view = given).status("listening");
      let end;
      return ok({ ended: new Promise((resolve) => (end = resolve)), close: async () => end(OK) });
    },
    createParser: async (_channel, out) =>
      ok({ parse: (message) => out.appendRecord(message.time, ["v"], [message.payload[0]]) }),
  };
  const runtime = new Runtime({ plugins: [plugin] });
  onTestFinished(() => Promise.all(runtime.sessions.map((session) => session.close())));
  return {
    runtime,
    tell: (text) => view.status(text),
    send: (value) => view.deliver(channel, { time: (time += 1_000_000n), payload: Uint8Array.of(value) }),
  };
}

const soon = (read) => expect.poll(read, { timeout: 60_000 });

test("a client connects, follows, pauses, resumes and closes a source, and then removes its dataset", async () => {
  const { runtime, send } = liveRuntime();
  const client = await clientOf(runtime, { mayConnect: (url) => url === "fake://a" });
  let status;
  client.subscribe((fresh) => (status = fresh));
  const max = async () => (await client.statisticsOfEach(["v"]))[0]?.max;

  expect(await codeOf(client.connect("fake://b"))).toBe("refused");
  expect(await client.connect("fake://a", { name: "rig", retainNs: 10n ** 12n })).toBe("rig");
  send(1);
  await soon(max).toBe(1);
  await soon(() => status?.live).toMatchObject({
    retainNs: 10n ** 12n,
    sources: [{ name: "rig", state: "listening" }],
  });

  await client.pause("rig");
  send(2);
  await soon(() => status.live).toMatchObject({ isPaused: true, messages: 2, queued: 0 });
  expect(await max()).toBe(1);
  await client.resume();
  await soon(max).toBe(2);

  await client.disconnect("rig");
  await soon(() => status.live.hasEnded).toBe(true);
  await client.remove("rig");
  expect((await client.status()).live).toBeUndefined();
});

test("a source of the owner's shows by itself, and a client cannot close it", async () => {
  const { runtime } = liveRuntime();
  const client = await clientOf(runtime);
  expect(await codeOf(client.connect("fake://a"))).toBe("refused");
  await runtime.connect("fake://a", { name: "rig" });
  await client.setRetention(5n);
  await client.disconnect();
  expect(await codeOf(client.disconnect("rig"))).toBe("refused");
  expect(await codeOf(client.pause("other"))).toBe("unknown-dataset");
  expect(await client.status()).toMatchObject({
    live: { hasEnded: false, retainNs: 5n },
    datasets: [{ isLive: true }],
  });
});

test("a source tells whether it has connected, is receiving, has fallen silent, is lost or has ended", async () => {
  const { runtime, send, tell } = liveRuntime();
  const client = await clientOf(runtime);
  const session = await runtime.connect("fake://a");
  const source = async () => (await client.status()).live.sources[0];
  tell("waiting for fake://a (refused)");
  expect(await source()).toMatchObject({ condition: "unreachable", silentMs: undefined });
  tell("connected to fake://a");
  expect((await source()).condition).toBe("waiting");
  send(1);
  expect((await source()).condition).toBe("receiving");
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 5000);
  const silent = await source();
  later.mockRestore();
  expect(silent.condition).toBe("silent");
  expect(silent.silentMs).toBeGreaterThanOrEqual(5000);
  tell("lost fake://a (closed); reconnecting");
  expect((await source()).condition).toBe("lost");
  await session.close();
  await soon(async () => (await source()).condition).toBe("ended");
});
