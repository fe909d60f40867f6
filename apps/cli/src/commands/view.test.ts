import { expect, test } from "vitest";
import { folderWith, runPj } from "../../test/run-pj.js";

test.each([
  [["missing.ulg"], 1, "no such file"],
  [["empty.csv"], 1, "empty"],
  [["--layout", "t.csv"], 1, "not JSON"],
  [["t.csv", "--series", "nope"], 1, 'no series "nope"'],
  [["--port", "70000"], 2, "too high"],
])("pj view %j ends with a reason", async (args, status, reason) => {
  const ended = await runPj(folderWith({ "t.csv": "time,v\n0,1\n", "empty.csv": "" }), ["view", "--no-open", ...args]);
  expect(ended).toMatchObject({ status, stderr: expect.stringContaining(reason) });
});
