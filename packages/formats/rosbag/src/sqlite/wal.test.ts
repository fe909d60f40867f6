import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findProgram } from "../../../../format-kit/test/broker.js";
import { payloadOf, TIME } from "../../test/build-db3.js";
import { load } from "../../test/load.js";

const sqlite = findProgram("sqlite3");
const FRAME_BYTES = 24 + 512;

const range = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);
const inserts = (start, end) =>
  range(start, end).map(
    (i) => `INSERT INTO messages VALUES (NULL, 1, ${TIME + BigInt(i)}, x'${payloadOf(i).toString("hex")}');`,
  );
const commit = (start, end) => ["BEGIN;", ...inserts(start, end), "COMMIT;"];

/** Runs SQLite on a database and its log. Gives what it printed, and both files as a crash at the end would leave them. */
function runSqlite(lines, before = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pj-wal-"));
  try {
    for (const [name, bytes] of Object.entries(before)) writeFileSync(join(folder, name), bytes);
    const input = [".dbconfig no_ckpt_on_close on", ...lines].join("\n");
    const printed = execFileSync(sqlite, ["-bail", "bag"], { cwd: folder, input, encoding: "utf8" });
    return { printed, main: readFileSync(join(folder, "bag")), log: readFileSync(join(folder, "bag-wal")) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const record = (...lines) =>
  runSqlite([
    "PRAGMA page_size = 512; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA wal_autocheckpoint = 0;",
    "CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT, serialization_format TEXT);",
    "CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);",
    "INSERT INTO topics VALUES (1, '/a', 't/msg/A', 'cdr');",
    ...lines.flat(),
  ]);

/** Which messages were read, and the warnings. Fails if any was read wrongly. */
async function read({ main, log }) {
  const { host, codes } = await load(main, undefined, log);
  const indexes = host.messages.map(({ time }) => Number(time - TIME));
  expect(indexes.filter((index, i) => !payloadOf(index).equals(host.messages[i].payload))).toEqual([]);
  return [indexes, codes];
}

describe.skipIf(!sqlite)("with a log that SQLite wrote", () => {
  test("all is read when the database itself holds one page, or nothing", async () => {
    const { main, log } = record(commit(0, 200), inserts(200, 300));
    expect(main.length).toBe(512);
    for (const each of [main, Buffer.alloc(0), Buffer.alloc(512)])
      expect(await read({ main: each, log })).toEqual([range(0, 300), []]);
    const { messages } = (await load(main, undefined, log)).host;
    expect(Buffer.from(await messages[294].refetch())).toEqual(payloadOf(294));
  });

  test("frames from before a checkpoint are passed over", async () => {
    const files = record(inserts(0, 200), "PRAGMA wal_checkpoint(RESTART);", commit(200, 210));
    expect(await read({ main: files.main })).toEqual([range(0, 200), []]);
    expect(await read(files)).toEqual([range(0, 210), []]);
  });

  test("a transaction that was never committed is left out, with a warning", async () => {
    const files = record(commit(0, 20), "PRAGMA cache_size = 1; BEGIN;", inserts(20, 300));
    expect(await read(files)).toEqual([range(0, 20), ["truncated"]]);
  });

  test("damage to the log is named, and never hides what the database has", async () => {
    const { main, log } = record(inserts(0, 50), "PRAGMA wal_checkpoint;");
    const at = 32 + 20 * FRAME_BYTES;
    const flipped = (offset) => log.with(offset, log[offset] ^ 1);
    expect(await read({ main, log: flipped(at + 100) })).toEqual([range(0, 50), ["corrupt"]]);
    expect(await read({ main, log: flipped(17) })).toEqual([range(0, 50), ["corrupt"]]);
    expect((await load(main, undefined, flipped(at + 100))).host.warnings[0].message).toContain(
      `test-wal is damaged at byte ${at}`,
    );
  });

  test("a log that is written anew while it is in use gives an error, and no other bytes", async () => {
    const { main, log } = record(commit(0, 20));
    const { messages } = (await load(main, undefined, log)).host;
    record(commit(50, 90)).log.copy(log);
    await expect(messages[3].refetch()).rejects.toThrow("has changed");
  });

  test("a log that is cut or changed anywhere gives the rows that SQLite recovers", async () => {
    const { main, log } = record(range(0, 12).flatMap((i) => commit(i * 5, i * 5 + 5)));
    const place = fc.integer({ min: 32 + 8 * FRAME_BYTES, max: log.length - 1 });
    await fc.assert(
      fc.asyncProperty(place, fc.boolean(), async (at, isCut) => {
        const damaged = isCut ? log.subarray(0, at) : log.with(at, log[at] ^ 0x10);
        const { printed } = runSqlite(["SELECT count(*) FROM messages;"], { bag: main, "bag-wal": damaged });
        expect((await read({ main, log: damaged }))[0]).toEqual(range(0, Number(/\d+\s*$/.exec(printed)[0])));
      }),
      { numRuns: 40 },
    );
  });
});
