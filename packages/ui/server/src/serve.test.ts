import { openClient } from "@pj/client";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test } from "vitest";
import { clientOf, codeOf, ramp, recordingOf } from "../test/connect.js";
import { serve } from "./serve.js";

test("a client may start before its server does, and is told when that closes", async () => {
  const { port1, port2 } = new MessageChannel();
  const opening = openClient(port2);
  await new Promise((resolve) => port1.once("message", resolve));
  const serving = serve(new Runtime(), port1);
  const client = await opening;
  const waiting = codeOf(client.call("status", { after: (await client.status()).version }));
  serving.close();
  expect([await waiting, client.connection.state]).toEqual(["disconnected", "closed"]);
});

test("subscribers of every client hear of what the owner and other clients do", async () => {
  const runtime = new Runtime();
  const [writer, reader] = [await clientOf(runtime), await clientOf(runtime)];
  let status;
  reader.subscribe((fresh) => (status = fresh));
  await runtime.load(recordingOf("log", { t: ramp(1) }));
  await writer.appendRows("own", [{ time: 1n, v: 1 }]);
  await expect.poll(() => status?.datasets.map(({ name }) => name)).toEqual(["log", "page"]);
  const before = await reader.status();
  await writer.appendRows("own", [{ time: 2n, v: 1 }]);
  await expect.poll(() => status.dataVersion).toBeGreaterThan(before.dataVersion);
  expect(status.catalogVersion).toBe(before.catalogVersion);
});

test("a client of another version gets no data, and other traffic on the port is ignored", async () => {
  const [{ port1, port2 }, heard] = [new MessageChannel(), []];
  onTestFinished(() => port2.close());
  serve(new Runtime(), port1);
  port2.on("message", (message) => message.pj === "answer" && heard.push(message.result.error.code));
  for (const message of [
    null,
    "text",
    { pj: "hello", version: 0 },
    { pj: "call", id: 1, method: "catalog", request: {} },
  ])
    port2.postMessage(message);
  await expect.poll(() => heard).toEqual(["protocol-mismatch"]);
  expect(await codeOf((await clientOf()).call("constructor", {}))).toBe("protocol-mismatch");
});

test("a call that needs an ability which was not handed in names it", async () => {
  const client = await clientOf(new Runtime(), { abilities: undefined });
  await expect(client.spectra([])).rejects.toThrow('lacks the ability "analyses"');
  await expect(client.check("rules: []")).rejects.toThrow('lacks the ability "rules"');
});
