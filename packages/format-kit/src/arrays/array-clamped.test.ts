import { RecordingHost } from "@pj/base/testing";
import { expect, test } from "vitest";
import { warnArrayClamped } from "./array-clamped.js";

test("the warning names the field and the flag, and repeats add up", () => {
  const host = new RecordingHost();
  warnArrayClamped(host, "ranges", 64);
  warnArrayClamped(host, "ranges", 64, 2);
  const message = expect.stringMatching(/64 .*"ranges".*`arrayLimit`/);
  expect(host.warnings).toEqual([{ code: "array-clamped", message, count: 3 }]);
});
