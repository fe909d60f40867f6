import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unwrap } from "@pj/base";
import { openJournalWriter } from "@pj/journal/node";
import { expect, onTestFinished, test } from "vitest";
import { count, scriptedSession, SECOND } from "../../test/scripted-sender.js";
import { open } from "./index.js";

const schema = new TextEncoder().encode(
  "Header header\nuint8 level\n===\nMSG: std_msgs/Header\nuint32 seq\ntime stamp",
);
const ROSOUT = {
  topic: "/rosout",
  encoding: "ros1",
  typeName: "p/Log",
  schemaEncoding: "ros1msg",
  schema,
  isStamped: true,
};
const IMU = { topic: "/imu", encoding: "json", isStamped: true };

test("a server's stamps time its rows, live and in their journal, through a backlog of old headers", async () => {
  const folder = mkdtempSync(join(tmpdir(), "pj-stamps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const times = count(0, 200).map((i) => 5000n * SECOND + (BigInt(i) * SECOND) / 10n);
  const messages = times.flatMap((time, i) => {
    const headerSeconds = i < 20 ? 5000 + i : i;
    return [
      { channel: ROSOUT, time, payload: new Uint8Array(Uint32Array.of(i, headerSeconds, 0, 2).buffer, 0, 13) },
      { channel: IMU, time, payload: Buffer.from(JSON.stringify({ timestamp: headerSeconds, v: i })) },
    ];
  });
  const writer = unwrap(await openJournalWriter(folder));
  unwrap(await writer.append(messages));
  unwrap(await writer.close());
  const recorded = await open(folder);

  const { runtime, session, view, pass } = await scriptedSession();
  for (const { channel, ...message } of messages) view.deliver(channel, message);
  await pass(3000);
  await session.close();

  for (const each of [runtime, recorded]) {
    expect(each.datasets.map(({ warnings }) => warnings)).toEqual([[]]);
    for (const path of ["/rosout/level", "/imu/v"])
      expect(times.map((_, i) => each.series(path).sampleAt(i).time)).toEqual(times);
  }
});

test("a source is told which topics are wanted, and that all are if they are being recorded", async () => {
  const wantsTopic = (name) => name === "/imu";
  const { view } = await scriptedSession({ wantsTopic });
  expect([view.wantsTopic("/imu"), view.wantsTopic("/camera")]).toEqual([true, false]);
  expect((await scriptedSession({ wantsTopic, tap() {} })).view.wantsTopic("/camera")).toBe(true);
});
