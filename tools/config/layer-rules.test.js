import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { cruise } from "dependency-cruiser";
import { expect, onTestFinished, test } from "vitest";
import { forbidden, internalSources } from "./layer-rules.js";
import { engine } from "./layers.js";

test("there are at most five internal entry points, all of the engine", () => {
  expect(internalSources.length).toBeLessThanOrEqual(5);
  expect(internalSources.filter((file) => !new RegExp(engine).test(file))).toEqual([]);
});

test("an app or a plugin that imports one is refused, and the engine is not", async () => {
  const baseDir = realpathSync(mkdtempSync(join(tmpdir(), "pj-layers-")));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  const refused = ["apps/cli/src/a.js", "packages/formats/csv/src/a.js", "packages/lua/src/a.js"];
  const files = {
    "packages/pj-base/package.json": '{ "exports": { "./internal/host-rules": "./src/host/index.ts" } }',
    "packages/pj-base/src/host/index.ts": "",
    ...Object.fromEntries(
      [...refused, "packages/datastore/src/a.js"].map((file) => [file, 'import "@pj/base/internal/host-rules";']),
    ),
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(baseDir, file)), { recursive: true });
    writeFileSync(join(baseDir, file), text);
  }
  mkdirSync(join(baseDir, "node_modules/@pj"), { recursive: true });
  symlinkSync(join(baseDir, "packages/pj-base"), join(baseDir, "node_modules/@pj/base"), "junction");

  const options = { baseDir, validate: true, ruleSet: { forbidden } };
  const { output } = await cruise(["apps", "packages"], options, { exportsFields: ["exports"] });
  const found = output.summary.violations.filter(({ rule }) => rule.name.startsWith("internal entry point"));
  expect(found.map(({ from }) => from).sort()).toEqual(refused);
});
