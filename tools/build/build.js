#!/usr/bin/env node
// Compiles each file on its own, which exports with type annotations allow. That takes a tenth of tsc's time, and
// keeps the first `npm start` short. `npm run check` checks the types.
//
// With --bundle, each entry point becomes one module, and what several share another. V8 folds a constant only within
// its own module, which matters to the engine's inner loops, and one file loads quicker than many. A user's bundler
// drops only whole modules of such code, so --core=PATH,PATH keeps some sources, and what they import, in one of their own.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { transformSync } from "oxc-transform";

const target = "es2023";
// A field that starts as `undefined` makes V8 box each number that it later holds.
const typescript = { onlyRemoveTypeImports: true, removeClassFieldsWithoutInitializer: true };
const options = { target, typescript: { ...typescript, declaration: { stripInternal: true } } };
const isBundled = process.argv.includes("--bundle");
const sources = readdirSync("src", { recursive: true }).filter((path) => /(?<!\.test|\.d)\.ts$/.test(path));

rmSync("dist", { recursive: true, force: true });
for (const source of sources) {
  const path = join("src", source);
  const { code, declaration, errors } = transformSync(path, readFileSync(path, "utf8"), options);
  for (const error of errors) console.error(error.codeframe ?? `${path}: ${error.message}`);
  if (errors.length > 0) process.exit(1);
  const stem = join("dist", source.slice(0, -".ts".length));
  mkdirSync(dirname(stem), { recursive: true });
  if (!isBundled) writeFileSync(`${stem}.js`, code);
  writeFileSync(`${stem}.d.ts`, declaration.replaceAll("\t", "    "));
}

if (isBundled) {
  const { build } = await import("rolldown");
  const external = (name) => !name.startsWith(".") && !isAbsolute(name);
  const entries = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports);
  const input = Object.fromEntries(
    entries.map((entry) => [entry.default.slice("./dist/".length, -".js".length), entry["@pj/source"]]),
  );
  const core = process.argv
    .find((arg) => arg.startsWith("--core="))
    ?.slice("--core=".length)
    .split(",");
  const isCore = (id) => core.some((path) => id.startsWith(resolve("src", path)));
  await build({
    input,
    external,
    tsconfig: false,
    transform: { target, typescript },
    output: { dir: "dist", ...(core && { codeSplitting: { groups: [{ name: "core", test: isCore }] } }) },
  });
}
