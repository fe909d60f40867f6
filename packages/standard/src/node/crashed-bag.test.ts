import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findRecordings } from "@pj/inputs/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../../format-kit/test/broker.js";
import { createRuntime, open } from "./index.js";

const sqlite = findProgram("sqlite3");

describe.skipIf(!sqlite)("the bag of a recorder that crashed", () => {
  /** Two splits of one message each, with no `metadata.yaml`. The second is all in its write-ahead log. */
  function crashedBag() {
    const parent = mkdtempSync(join(tmpdir(), "pj-crash-"));
    onTestFinished(() => rmSync(parent, { recursive: true }));
    const folder = join(parent, "drive");
    mkdirSync(folder);
    for (const i of [0, 1]) {
      const input = `.dbconfig no_ckpt_on_close ${i ? "on" : "off"}
        PRAGMA journal_mode = WAL;
        CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT, serialization_format TEXT);
        CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);
        INSERT INTO topics VALUES (1, '/n', 'std_msgs/msg/UInt8', 'cdr');
        INSERT INTO messages VALUES (1, 1, ${i + 1}, x'000100000${i + 7}');`;
      execFileSync(sqlite, [join(folder, `drive_${i}.db3`)], { input });
    }
    return folder;
  }

  async function read(path) {
    const runtime = await open(path);
    return [
      [...runtime.series("/n/data").readDoubles()],
      runtime.datasets.map(({ name, warnings }) => [name, ...warnings]),
    ];
  }

  test("is one dataset, by its folder or by the one above", async () => {
    const folder = crashedBag();
    for (const path of [folder, join(folder, "..")]) expect(await read(path)).toEqual([[7, 8], [["drive"]]]);
  });

  test("has no file that a listing calls passed over", async () => {
    const folder = crashedBag();
    rmSync(join(folder, "drive_0.db3"));
    const passedOver = [];
    const found = await findRecordings(createRuntime(), folder, (file) => passedOver.push(file));
    expect([found.map(({ name }) => name), passedOver]).toEqual([["drive_1.db3"], []]);
  });

  test("gives the messages of the log when its .db3 is named, even if that is empty", async () => {
    const path = join(crashedBag(), "drive_1.db3");
    expect(await read(path)).toEqual([[8], [["drive_1.db3"]]]);
    truncateSync(path);
    expect(await read(path)).toEqual([[8], [["drive_1.db3"]]]);
  });
});
