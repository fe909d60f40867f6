import { expect, test } from "vitest";
import { parseLayout } from "./layout.js";

test("a layout from a later release is told apart from a broken one", () => {
  expect(parseLayout('{"format":"pj-layout","version":2}').error.code).toBe("unknown-version");
  expect(parseLayout('{"format":"pj-layout"}').error.code).toBe("bad-layout");
});
