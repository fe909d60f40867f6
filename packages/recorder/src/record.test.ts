import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CONTRACT_VERSION, fail, OK, ok } from "@pj/base";
import { demoStream } from "@pj/demo";
import { Runtime } from "@pj/runtime";
import { expect, onTestFinished, test } from "vitest";
import { record, replay } from "./index.js";

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pj-record-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Records a source that sends five messages on each of two topics, a second apart, and then ends. */
function recordFive(options, outcome = OK) {
  const journal = newFolder();
  const openStream = async (_url, view) => {
    for (let i = 0n; i < 5n; i++)
      for (const topic of ["a", "b"])
        view.deliver({ topic, encoding: "json" }, { time: (10n + i) * 10n ** 9n, payload: new Uint8Array(1) });
    return ok({ ended: Promise.resolve(outcome), close: async () => {} });
  };
  const plugins = [{ manifest: { name: "five", contractVersion: CONTRACT_VERSION, schemes: ["five"] }, openStream }];
  return { journal, done: record(new Runtime({ plugins }), ["five://"], journal, options) };
}

async function offsetsOf(journal, options) {
  const offsets = [];
  for await (const entries of replay(journal, options)) offsets.push(...entries.map(({ offset }) => Number(offset)));
  return offsets;
}

test("the wanted topics are recorded, and replayed from a time or a cursor", async () => {
  const { journal, done } = recordFive({ topics: ["a"] });
  expect(await done).toEqual({ messages: 5, warnings: [] });
  expect(await offsetsOf(journal, { from: "+3s" })).toEqual([3, 4]);
  expect(await offsetsOf(journal, { cursor: "up", limit: 2 })).toEqual([0, 1]);
  // A batch that its reader broke off at has not been dealt with.
  for await (const entries of replay(journal, { cursor: "up" })) if (entries) break;
  expect(await offsetsOf(journal, { cursor: "up" })).toEqual([2, 3, 4]);
});

test("a source's failure is thrown once what it sent is durable", async () => {
  const { journal, done } = recordFive({}, fail("read-failed", "unplugged"));
  await expect(done).rejects.toThrow("unplugged");
  expect(await offsetsOf(journal)).toHaveLength(10);
});

test("an endless source is recorded for a time, and every message is there", async () => {
  const journal = newFolder();
  const { messages } = await record(new Runtime({ plugins: [demoStream] }), ["demo://"], journal, { durationMs: 100 });
  expect(messages).toBeGreaterThan(0);
  expect(await offsetsOf(journal)).toHaveLength(messages);
});
