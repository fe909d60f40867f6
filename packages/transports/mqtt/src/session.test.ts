import { once } from "node:events";
import { connect, createServer } from "node:net";
import { connectAsync } from "mqtt";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram, freePort, startBroker } from "../../../format-kit/test/broker.js";
import { probeStream } from "../../../format-kit/test/stream-probe.js";
import * as mqtt from "./index.js";

const mosquitto = findProgram("mosquitto");

/** A broker, a publisher, and a link to the broker that the test can cut. */
async function network() {
  const port = await freePort();
  await startBroker(mosquitto, ["-p", `${port}`], /\d running/);
  const open = (options) => connectAsync({ host: "127.0.0.1", port, reconnectPeriod: 0, ...options }, undefined, false);
  const publisher = await open();
  const sockets = [];
  const link = { isDown: false, losesAnswers: false, sent: "" };
  const relay = createServer((near) => {
    if (link.isDown) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    sockets.push(near, far);
    near
      .on("data", (bytes) => link.losesAnswers || (far.write(bytes), (link.sent += bytes)))
      .on("end", () => far.end());
    far.on("error", () => {}).pipe(near.on("error", () => {}));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (publisher.end(true), relay.close()));
  return {
    link,
    open,
    url: `mqtt://127.0.0.1:${relay.address().port}/robot/#`,
    publish: (topic, text, options) => publisher.publishAsync(`robot/${topic}`, text, { qos: 2, ...options }),
    cut: () => {
      Object.assign(link, { isDown: true, losesAnswers: false });
      for (const socket of sockets.splice(0)) socket.destroy();
    },
  };
}

describe.skipIf(!mosquitto)("with mosquitto", () => {
  test.each(["", "?qos=2"])("with the query %j, each of 89 messages arrives once over a reconnect", async (query) => {
    const { link, url, publish, cut } = await network();
    const probe = await probeStream(mqtt, `${url}${query}`);
    await probe.told("connected to");
    const all = Array.from({ length: 89 }, (_, i) => `${i}`);
    for (const [i, text] of all.entries()) {
      // Messages 30 to 34 reach the client, but the broker never hears of that.
      if (i === 30) await probe.received(30).then(() => (link.losesAnswers = true));
      if (i === 35) await probe.received(query ? 30 : 35).then(cut);
      if (i === 64) link.isDown = false;
      await publish("imu", text);
    }
    await probe.until(() => probe.texts().includes("88"));
    await probe.source.close();
    expect(probe.texts()).toEqual(all);
  });

  test.each([0, 1])("with qos=%d, a retained message is stored once, and again only when it is new", async (qos) => {
    const { link, url, publish, cut } = await network();
    await publish("state", "ON", { retain: true });
    await publish("changed", "1", { retain: true });
    const probe = await probeStream(mqtt, `${url}?qos=${qos}`);
    await probe.received(2);
    await publish("later", "2", { retain: true });
    await publish("state", "ON");
    await publish("state", "OFF");
    await probe.received(5);
    cut();
    await probe.told("lost");
    await publish("changed", "3", { retain: true });
    link.isDown = false;
    await probe.told("connected to", 2);
    await publish("deleted", "", { retain: true });
    await publish("last", "4");
    await probe.until(() => probe.texts().includes("4"));
    expect(probe.texts().slice(2)).toEqual(["2", '"ON"', '"OFF"', "3", "4"]);
  });

  test("leaves no session behind", async () => {
    const { link, open, url } = await network();
    const probe = await probeStream(mqtt, `${url}?qos=1`);
    await probe.told("connected to");
    await probe.source.close();
    const again = await open({ clientId: /pj[\da-f]{16}/.exec(link.sent)[0], clean: false });
    onTestFinished(() => void again.end(true));
    expect(again.connackPacket.sessionPresent).toBe(false);
  });
});
