import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const packages = ["packages", "packages/plugins"]
  .filter((parent) => existsSync(join(root, parent)))
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(root, folder, "package.json")));

// An example is a README's first `ts` block, written without type annotations. A comment after a console.log call is
// the line that it must print.
test.each(packages)("the example in the README of %s prints what it says", (folder) => {
  const cwd = join(root, folder);
  const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(join(cwd, "README.md"), "utf8"));
  const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)$/gm)].map((match) => match[1]);
  const env = { ...process.env, FORCE_COLOR: "0" };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd, env, encoding: "utf8" });
  expect(promised).not.toEqual([]);
  expect(printed.trimEnd().split("\n")).toEqual(promised);
});
