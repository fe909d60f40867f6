import { randomBytes } from "node:crypto";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { expect, onTestFinished, test } from "vitest";
import { listZip } from "../read/zip-entries.js";
import { StagedFiles } from "./staged-files.js";
import { directory, localHeader } from "./zip-records.js";

const PIECES = {
  "a/small": [randomBytes(5), randomBytes(9)],
  "b/large é": [700_000, 700_000, 33].map((n) => randomBytes(n)),
};

async function stage() {
  const folder = await mkdtemp(join(tmpdir(), "pj-staged-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const files = new StagedFiles(folder);
  for (const [path, pieces] of Object.entries(PIECES)) for (const piece of pieces) await files.append(path, piece);
  return { folder, files };
}

test("a ZIP has every file with its checksum, whether it waited in memory or on disk", async () => {
  const { folder, files } = await stage();
  await files.finishZip(join(folder, "z"), undefined);
  const reader = new Uint8ArrayReader(new Uint8Array(await readFile(join(folder, "z"))));
  const entries = await new ZipReader(reader, { checkSignature: true, useWebWorkers: false }).getEntries();
  expect(entries.map(({ filename }) => filename)).toEqual(Object.keys(PIECES));
  for (const entry of entries)
    expect(Buffer.concat(PIECES[entry.filename]).equals(Buffer.from(await entry.arrayBuffer()))).toBe(true);
});

test("a folder has every file whole", async () => {
  const { folder, files } = await stage();
  await files.finishFolder(undefined);
  for (const [path, pieces] of Object.entries(PIECES))
    expect(Buffer.concat(pieces).equals(await readFile(join(folder, path)))).toBe(true);
});

test("sizes and offsets past 4 GiB are read back", async () => {
  const huge = { path: "huge", size: 5e9, crc: 1, offset: 0 };
  const late = { path: "late", size: 2, crc: 2, offset: localHeader(huge).length + huge.size };
  const lateBytes = Buffer.concat([localHeader(late), Buffer.from("ok")]);
  const tail = Buffer.concat([lateBytes, directory([huge, late], late.offset + lateBytes.length)]);
  const head = localHeader(huge);
  const read = async (offset, length) =>
    Uint8Array.from({ length }, (_, i) => head[offset + i] ?? tail[offset + i - late.offset] ?? 0);
  const entries = await listZip({ name: "z", size: late.offset + tail.length, read });
  expect((await entries.get("huge").open()).size).toBe(5e9);
  expect(Buffer.from(await (await entries.get("late").open()).read(0, 9)).toString()).toBe("ok");
});
