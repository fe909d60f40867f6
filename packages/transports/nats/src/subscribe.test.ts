import { connect } from "@nats-io/transport-node";
import { describe, expect, test } from "vitest";
import { findProgram, freePort, startBroker } from "../../../format-kit/test/broker.js";
import { probeStream } from "../../../format-kit/test/stream-probe.js";
import * as nats from "./index.js";

const server = findProgram("nats-server");
const start = (port) =>
  startBroker(server, ["-a", "127.0.0.1", "-p", `${port}`, "--user", "pilot", "--pass", "s3cret"], /Server is ready/);

async function publish(port, messages) {
  const client = await connect({ servers: `127.0.0.1:${port}`, user: "pilot", pass: "s3cret" });
  for (const [subject, text] of messages) client.publish(subject, text);
  await client.drain();
}

describe.skipIf(!server)("with nats-server", () => {
  test("waits for the server, follows its subject, and carries on after a restart", async () => {
    const port = await freePort();
    const probe = await probeStream(nats, `nats://pilot:s3cret@127.0.0.1:${port}/robot.>`);
    await probe.told("waiting for");
    const kill = await start(port);
    await probe.told(`connected to nats://127.0.0.1:${port}/robot.>`);
    await publish(port, [
      ["robot.imu", "1"],
      ["other", "no"],
      ["robot.gps.fix", "2"],
    ]);
    await probe.received(2);
    await kill();
    await start(port);
    await probe.told("connected to", 2);
    await publish(port, [["robot.imu", "3"]]);
    await probe.received(3);
    await probe.source.close();
    expect(probe.messages.map(({ topic, text }) => [topic, text].join(" "))).toEqual([
      "robot.imu 1",
      "robot.gps.fix 2",
      "robot.imu 3",
    ]);
    expect(probe.warnings.map(({ code }) => code)).toEqual(["disconnected"]);
    expect(JSON.stringify([probe.statuses, probe.warnings])).not.toContain("s3cret");
    expect((await probe.source.ended).ok).toBe(true);
  });

  test("a wrong password ends the source, and is not repeated", async () => {
    const port = await freePort();
    await start(port);
    const { error } = await (await probeStream(nats, `nats://pilot:wrong@127.0.0.1:${port}`)).source.ended;
    expect(error.message).toContain("refused the login");
    expect(error.message).not.toContain("wrong");
  });
});

test("refuses a subject with a wildcard in its middle", async () => {
  await expect(probeStream(nats, "nats://127.0.0.1/a.>.b")).rejects.toMatchObject({ code: "bad-url" });
});
