// A program or a page has no command line, so no text in a package may send its user to one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { publishedPackages, root } from "./published-packages.js";

/** A flag, but not one of the charts' CSS properties; or a command. */
const COMMAND_LINE =
  /(?<![\w-])--(?!pj-)[a-z]{2,}|\bpj (?:demo|info|export|at|stats|plot|view|record|replay|archive|find)\b/;

/** The strings and the parts of templates that name one. Comments may. */
function commandLineTexts(source) {
  const found = [];
  const visit = (node) => {
    if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && COMMAND_LINE.test(node.text))
      found.push(node.text);
    ts.forEachChild(node, visit);
  };
  if (COMMAND_LINE.test(source)) visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest));
  return found;
}

test("a flag or a command is found in a string and in a template, and not in code or a comment", () => {
  const source = 'f("pass --topic", `${a}; see pj info`, --count, "var(--pj-line)"); // --series';
  expect(commandLineTexts(source)).toEqual(["pass --topic", "; see pj info"]);
});

test("no package names a flag or a command in its texts", () => {
  const found = publishedPackages
    .filter(({ folder }) => folder.startsWith("packages/"))
    .flatMap(({ folder }) =>
      readdirSync(join(root, folder, "src"), { recursive: true }).map((file) => join(folder, "src", file)),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => commandLineTexts(readFileSync(join(root, file), "utf8")).map((text) => `${file}: ${text}`));
  expect(found).toEqual([]);
});
