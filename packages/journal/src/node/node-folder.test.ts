import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unwrap } from "@pj/base";
import { LOG_CONTRACT } from "@pj/base/testing";
import { afterAll, expect, test } from "vitest";
import { appendGroups, expectStandardMcap, range, readOffsets } from "../../test/messages.js";
import { openWriter } from "../write/open-writer.js";
import { openJournal, openJournalWriter } from "./index.js";
import { nodePorts } from "./node-folder.js";

const root = mkdtempSync(join(tmpdir(), "pj-journal-"));
afterAll(() => rmSync(root, { recursive: true }));
let count = 0;
const newPath = () => join(root, `${count++}`, "journal");
const claimsIn = (path) => readdirSync(path).filter((name) => name.endsWith(".lock"));

test.each(LOG_CONTRACT.map(({ name, check }) => [name, check]))("a journal %s", async (_, check) => {
  const path = newPath();
  const place = { open: () => openJournal(path), openWriter: (options) => openJournalWriter(path, options) };
  await expect(check(place)).resolves.toBeUndefined();
});

test("of writers that start together, never more than one gets the lock", async () => {
  const ports = nodePorts(newPath());
  const outcomes = await Promise.all(range(0, 4).map(() => openWriter(ports)));
  expect(outcomes.filter(({ error }) => error?.code === "locked").length).toBeGreaterThanOrEqual(3);
  await outcomes.find(({ ok }) => ok)?.value.close();
  expect(claimsIn(ports.folder.path)).toEqual([]);
});

/** Leaves a claim like this process's, with one of its parts changed. */
async function forgeClaim(part) {
  const path = newPath();
  const writer = unwrap(await openWriter(nodePorts(path)));
  const claim = join(path, claimsIn(path)[0].split("-").with(part, "1").join("-"));
  await writer.close();
  writeFileSync(claim, "");
  return { ports: nodePorts(path), claim };
}

test.runIf(process.platform === "linux").each([
  ["a process whose id has been reused", 2],
  ["an earlier boot", 4],
])("the lock of %s does not block", async (_, part) => {
  const { ports } = await forgeClaim(part);
  await unwrap(await openWriter(ports)).close();
  expect(claimsIn(ports.folder.path)).toEqual([]);
});

test("the lock of a writer in another container holds while its heart beats", async () => {
  const { ports, claim } = await forgeClaim(5);
  const heartbeat = setInterval(() => utimesSync(claim, new Date(), new Date()), 20);
  const opened = await openWriter(ports).finally(() => clearInterval(heartbeat));
  expect(opened.error.code).toBe("locked");
});

test("a folder of other files is not made a journal", async () => {
  const path = newPath();
  mkdirSync(path, { recursive: true });
  writeFileSync(join(path, "flight.ulg"), "");
  for (const target of [path, join(path, "flight.ulg")])
    for (const open of [openJournal, openJournalWriter]) expect((await open(target)).error.code).toBe("not-a-journal");
  expect(readdirSync(path)).toEqual(["flight.ulg"]);
});

// Version 1 wrote this folder, and was killed in the middle of a write. It must never be written again.
test("the journal that version 1 left after a crash is read, recovered and continued", async () => {
  const path = newPath();
  await cp(fileURLToPath(new URL("../../test/version-1", import.meta.url)), path, { recursive: true });
  const ports = nodePorts(path);
  expect(await readOffsets(ports)).toEqual(range(0, 20));
  expect(await readOffsets(ports, { cursor: "uploader" })).toEqual(range(7, 20));
  const writer = unwrap(await openWriter(ports));
  await appendGroups(writer, [2]);
  await writer.close();
  expect(writer.id).toBe("e0e5737f-2ca4-420b-bd12-56ac20c46205");
  const segments = readdirSync(path).filter((name) => name.endsWith(".mcap"));
  await expectStandardMcap(
    segments.sort().map((name) => readFileSync(join(path, name))),
    range(0, 22),
  );
});
