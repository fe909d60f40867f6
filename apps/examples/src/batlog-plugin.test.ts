import { bytesSource, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { readFile } from "./batlog-plugin.js";

test("keeps the whole records of a file that is damaged and cut off", async () => {
  const [at5ms, at9ms] = ["a55a05000000000048410cff98", "a55a09000000000048410cff9c"];
  const bytes = Buffer.from(`42415431${at5ms}ffffff${at9ms}a55a0d`, "hex");
  const host = new RecordingHost();
  unwrap(await readFile(bytesSource("run.bin", bytes), host));
  const fields = { volts: 12.5, milliamps: -244 };
  expect(host.rows("battery")).toEqual([5_000_000n, 9_000_000n].map((time) => ({ time, fields })));
  expect(host.warnings.map(({ code }) => code)).toEqual(["corrupt", "truncated"]);
});
