import { mkdtempSync, rmSync, writeFileSync, chmodSync } from "node:fs";
import { createHash } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectAsync } from "mqtt";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram, freePort, startBroker } from "../../../format-kit/test/broker.js";
import { probeStream } from "../../../format-kit/test/stream-probe.js";
import * as mqtt from "./index.js";

const mosquitto = findProgram("mosquitto");

/** Gives a function that starts a broker whose only user is pilot, with the password s3/cret. */
function brokerOn(port) {
  const folder = mkdtempSync(join(tmpdir(), "pj-mqtt-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // Started as root, mosquitto becomes another user before it reads the passwords.
  chmodSync(folder, 0o755);
  const salt = "twelve bytes";
  const hash = createHash("sha512").update(`s3/cret${salt}`).digest("base64");
  writeFileSync(join(folder, "passwords"), `pilot:$6$${btoa(salt)}$${hash}\n`);
  writeFileSync(join(folder, "conf"), `listener ${port} 127.0.0.1\npassword_file ${join(folder, "passwords")}\n`);
  return () => startBroker(mosquitto, ["-c", join(folder, "conf")], /running/);
}

async function publish(port, messages) {
  const client = await connectAsync({
    host: "127.0.0.1",
    port,
    username: "pilot",
    password: "s3/cret",
    reconnectPeriod: 0,
  });
  await Promise.all(messages.map(([topic, text]) => client.publishAsync(topic, text, { qos: 1 })));
  await client.endAsync();
}

describe.skipIf(!mosquitto)("with mosquitto", () => {
  test("waits for the broker, follows its filter, and carries on after a restart", async () => {
    const port = await freePort();
    const start = brokerOn(port);
    const probe = await probeStream(mqtt, `mqtt://pilot:s3%2Fcret@127.0.0.1:${port}/robot/#`, { encoding: "cbor" });
    await probe.told("waiting for");
    const kill = await start();
    await probe.told(`connected to mqtt://127.0.0.1:${port}/robot/#`);
    await publish(port, [
      ["robot/imu", "1"],
      ["other", "no"],
      ["robot/gps/fix", "2"],
    ]);
    await probe.received(2);
    await kill();
    await start();
    await probe.told("connected to", 2);
    await publish(port, [["robot/imu", "3"]]);
    await probe.received(3);
    await probe.source.close();
    expect(probe.messages.map(({ topic, encoding, text }) => [topic, encoding, text].join(" "))).toEqual([
      "robot/imu cbor 1",
      "robot/gps/fix cbor 2",
      "robot/imu cbor 3",
    ]);
    expect(probe.warnings.map(({ code }) => code)).toEqual(["disconnected"]);
    expect(JSON.stringify([probe.statuses, probe.warnings])).not.toContain("cret");
    expect((await probe.source.ended).ok).toBe(true);
  });

  test("a wrong password ends the source, and is not repeated", async () => {
    const port = await freePort();
    await brokerOn(port)();
    const { error } = await (await probeStream(mqtt, `mqtt://pilot:wrong@127.0.0.1:${port}`)).source.ended;
    expect(error.message).toContain("refused the login");
    expect(error.message).not.toContain("wrong");
  });
});

test.each(["mqtt://127.0.0.1/a#", "mqtt://127.0.0.1/a?qos=3"])("refuses %s", async (url) => {
  await expect(probeStream(mqtt, url)).rejects.toMatchObject({ code: "bad-url" });
});
