import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parents } from "./layers.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const packages = parents
  .filter((parent) => parent !== "apps")
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(root, folder, "package.json")));

// An example is a `ts` block, written without type annotations. A comment after a console.log call is the line that it
// must print.
const blocksOf = (markdown) => [...markdown.matchAll(/```ts\n(.*?)```/gs)].map((match) => match[1]);
const promisesOf = (code) => [...code.matchAll(/console\.log\(.*; \/\/ (.*)$/gm)].map((match) => match[1]);

function expectToKeepPromises(code, folder) {
  const options = { cwd: join(root, folder), env: { ...process.env, FORCE_COLOR: "0" }, encoding: "utf8" };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], { ...options, timeout: 100_000 });
  expect(printed.trimEnd().split("\n")).toEqual(promisesOf(code));
}

/** The first folder from which all of an example's packages can be imported. */
function folderFor(code, first = "apps/examples") {
  const imported = [...code.matchAll(/ from "(@[\w-]+\/[\w-]+)/g)].map((match) => match[1]);
  return [first, ...packages].find((folder) => {
    const { name, dependencies, devDependencies } = JSON.parse(read(folder, "package.json"));
    return imported.every((wanted) => wanted === name || wanted in { ...dependencies, ...devDependencies });
  });
}

test.each(packages)("the first example in the README of %s prints what it says", (folder) => {
  const [code] = blocksOf(read(folder, "README.md"));
  expectToKeepPromises(code, folderFor(code, folder));
});

// In the manual, a block is a whole program if it starts with an import and says what it prints.
const inManual = readdirSync(join(root, "docs"))
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) => blocksOf(read("docs", page)).map((code, i) => [i + 1, page, code]))
  .filter(([, , code]) => code.startsWith("import ") && promisesOf(code).length > 0);

test.each(inManual)("example %i in docs/%s prints what it says", (_number, _page, code) => {
  expectToKeepPromises(code, folderFor(code));
});
