import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { listFolder } from "../index.js";

const listing = (...paths) => `rosbag2_bagfile_information:\n  version: 5\n  relative_file_paths: [${paths.join()}]\n`;

async function list(metadata, ...files) {
  const host = new RecordingHost();
  const open = async (name) => bytesSource(name, Buffer.from(name === "metadata.yaml" ? metadata : "x"));
  const result = await listFolder({ name: "bag", files: ["metadata.yaml", ...files], open }, host);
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

test("messages left in a write-ahead log are reported", async () => {
  expect(await list(listing("b.db3"), "b.db3", "b.db3-wal")).toEqual([["b.db3"], "unsupported"]);
});

test("a folder with no recording in it is an error", async () => {
  expect(await list("a: 1", "a.csv")).toMatchObject([{ code: "unknown-format" }]);
});
