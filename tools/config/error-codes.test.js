import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publishedPackages, root } from "./published-packages.js";

/** Where a code is spelt out: as the first text in a call that makes a failure, or as the fall-back for another code. */
const SPELLINGS = [
  /\b(?:fail|failureOf|PjError|problemOf|attempt|withServer|refuse(?=\("))\(\s*[^"'`;()[]*"([a-z][a-z-]*)",?\s*[`"a-z()]/g,
  /\.code : "([a-z-]+)"/g,
];
/** These are put together from the name of what is missing. */
const COMPOSED = ["unknown-metadata", "unknown-recording", "unknown-time-domain"];
/** A decoder's word to its caller, which reports `corrupt` or `limit`. */
const INTERNAL = ["overflow"];

function codesInSource() {
  const texts = publishedPackages.flatMap(({ folder }) => {
    const source = join(root, folder, "src");
    const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
    return files.map((file) => readFileSync(join(source, file), "utf8"));
  });
  const found = texts.flatMap((text) => SPELLINGS.flatMap((spelling) => [...text.matchAll(spelling)]));
  return new Set([...found.map(([, code]) => code), ...COMPOSED].filter((code) => !INTERNAL.includes(code)));
}

function codesInManual() {
  const section = /^## Errors$(.*?)^## /ms.exec(readFileSync(join(root, "docs/data-model.md"), "utf8"))[1];
  const cells = section.match(/^\|[^|]*/gm).join();
  return Array.from(cells.matchAll(/`([a-z-]+)`/g), ([, code]) => code);
}

test("the manual lists every error code once, and no other", () => {
  expect(codesInManual().sort()).toEqual([...codesInSource()].sort());
});
