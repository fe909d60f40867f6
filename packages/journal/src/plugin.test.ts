import { PjError, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { appendGroups, messageAt, range, recorded } from "../test/messages.js";
import { openWriter } from "./write/open-writer.js";
import { readFolder } from "./plugin.js";

/** Like a real source, it lists its files once. */
function sourceOf(disk, beforeOpen = (_name) => {}) {
  async function open(name) {
    beforeOpen(name);
    return (await disk.ports.folder.open(name)) ?? Promise.reject(new PjError("not-found", name));
  }
  return { name: "journal", files: [...disk.files.keys()], open };
}

async function load(source, options) {
  const host = new RecordingHost(options);
  unwrap(await readFolder(source, host));
  return { host, offsets: host.messages.map(({ time }) => Number(time) - 1000) };
}

test("segments that a writer has made since the listing are read too", async () => {
  const disk = await recorded([2], { segmentBytes: 1 });
  const source = sourceOf(disk);
  await appendGroups(unwrap(await openWriter(disk.ports, { segmentBytes: 1 })), [3]);
  const { host, offsets } = await load(source);
  expect([offsets, host.warnings]).toEqual([range(0, 5), []]);
});

test("what retention removes during a load is counted, unless it came before the first row", async () => {
  const disk = await recorded([6], { segmentBytes: 1 });
  const names = disk.segments;
  const source = sourceOf(disk, (name) => {
    if (name === names[2]) for (const old of names.slice(0, 4)) disk.files.delete(old);
  });
  disk.files.delete(names[0]);
  const { host, offsets } = await load(source);
  expect([offsets, host.warnings]).toMatchObject([[1, 4, 5], [{ code: "dropped", count: 2 }]]);
});

test("only wanted topics are handed over, and a large payload can be fetched again", async () => {
  const disk = await recorded([2]);
  const writer = unwrap(await openWriter(disk.ports));
  const payload = Buffer.from(range(0, 5000));
  await writer.append([{ ...messageAt(3), payload }]);
  await writer.close();
  const { host, offsets } = await load(sourceOf(disk), { wantsTopic: (topic) => topic === "/imu" });
  expect([offsets, payload.equals(await host.messages[1].refetch())]).toEqual([[1, 3], true]);
});
