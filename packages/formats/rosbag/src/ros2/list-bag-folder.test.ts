import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { claimsFolder, listFolder } from "../index.js";

const listing = (...paths) => `rosbag2_bagfile_information:\n  version: 5\n  relative_file_paths: [${paths.join()}]\n`;

async function list(metadata, ...files) {
  const host = new RecordingHost();
  const open = async (name) => bytesSource(name, Buffer.from(name === "metadata.yaml" ? metadata : "x"));
  const result = await listFolder(
    { name: "bag", files: metadata === undefined ? files : ["metadata.yaml", ...files], open },
    host,
  );
  return [result.value ?? result.error, ...host.warnings.map(({ code }) => code)];
}

test("the listed files come in the listed order, without a folder in front", async () => {
  expect(await list(listing("bag/z.db3", "a.mcap"), "a.mcap", "other.db3", "z.db3")).toEqual([["z.db3", "a.mcap"]]);
});

test("a missing file is reported, and the rest are read", async () => {
  expect(await list(listing("b_0.db3", "b_1.db3"), "b_1.db3")).toEqual([["b_1.db3"], "truncated"]);
});

test.each(["", "a: [", "[".repeat(20_000), listing("renamed.db3"), listing("[1]")])(
  "metadata that is of no use leaves the files in the order of their numbers (%#)",
  async (metadata) => expect(await list(metadata, "b_10.db3", "b_2.db3")).toEqual([["b_2.db3", "b_10.db3"], "corrupt"]),
);

test("a file that is compressed as a whole is listed, unless it has been unpacked", async () => {
  expect(await list(listing("b.db3.zstd"), "b.db3.zstd")).toEqual([["b.db3.zstd"]]);
  expect(await list(listing("b.db3.zstd"), "b.db3.zstd", "b.db3")).toEqual([["b.db3"]]);
});

test("files that go on from the last listed one are read too", async () => {
  expect(await list(listing("b_1.db3"), "b_0.db3", "b_1.db3", "b_2.db3", "c_3.db3")).toEqual([["b_1.db3", "b_2.db3"]]);
});

test("with no metadata, the files come in the order of their numbers", async () => {
  expect(await list(undefined, "b_10.db3", "b_10.db3-wal", "b_9.db3")).toEqual([["b_9.db3", "b_10.db3"]]);
});

test.each([
  ["drive", "drive_0.mcap drive_1.mcap", true],
  ["drive", "drive_0.mcap.zstd drive_1.mcap notes.md .DS_Store", true],
  ["renamed", "drive_0.db3 drive_1.db3 drive_1.db3-wal drive_1.db3-shm", true],
  ["renamed", "rosbag2_2025_06_21-15_04_05_0.mcap rosbag2_2025_06_21-15_04_05_1.mcap", true],
  ["runs", "run_0.mcap run_1.mcap", false],
  ["runs", "monday_0.db3 tuesday_0.db3", false],
  ["runs", "run_20250621.db3 run_20250622.db3", false],
  ["drive", "drive_0.db3 drive_1.db3 wheels.csv", false],
  ["drive", "drive_0.db3 drive_0.mcap", false],
])("with no metadata, %s/ with %s is one bag: %s", (name, files, isBag) => {
  expect(claimsFolder({ name, files: files.split(" ") })).toBe(isBag);
});

test("a folder with no recording in it is an error", async () => {
  expect(await list("a: 1", "a.csv")).toMatchObject([{ code: "unknown-format" }]);
});
