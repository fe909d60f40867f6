// Installs the example pages outside the checkout, and holds that install to what a browser project may have.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { publishedPackages } from "../config/published-packages.js";
import { projectWith } from "./empty-project.js";

const PAGES = fileURLToPath(new URL("../../apps/examples/pages", import.meta.url));
const MANIFESTS = new Map(publishedPackages.map(({ manifest }) => [manifest.name, manifest]));

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** The names among some dependencies that are ours, and those that they need in turn. */
function ourPackages(dependencies = {}) {
  const direct = Object.keys(dependencies).filter((name) => MANIFESTS.has(name));
  return [...new Set(direct.flatMap((name) => [name, ...ourPackages(MANIFESTS.get(name).dependencies)]))];
}

/** What a page imports must be in its own package.json, or the shared install would hide that it is missing. */
function assertDeclared(folder) {
  const { dependencies } = readJson(folder, "package.json");
  for (const file of readdirSync(folder).filter((name) => /\.jsx?$/.test(name)))
    for (const [, name] of readFileSync(join(folder, file), "utf8").matchAll(
      /^import .*"((?:@[\w-]+\/)?[\w-]+).*";$/gm,
    ))
      assert.ok(name in dependencies, `${basename(folder)}/${file} imports ${name}, which its package.json lacks`);
}

/** The packages that are for one platform or run a script to install, and the files that are or build native code. */
export function nativeParts(root) {
  const packages = Object.entries(readJson(root, "package-lock.json").packages);
  return [
    ...packages.filter(([, { os, cpu, hasInstallScript }]) => os || cpu || hasInstallScript).map(([path]) => path),
    ...readdirSync(join(root, "node_modules"), { recursive: true }).filter((path) => /\.(node|gyp)$/.test(path)),
  ];
}

/** Gives a folder that has a copy of each page, and one `node_modules` with what they depend on. */
export function installExamples(tarballs) {
  const names = readdirSync(PAGES);
  const dependencies = Object.assign({}, ...names.map((name) => readJson(PAGES, name, "package.json").dependencies));
  const ours = new Set(ourPackages(dependencies).map((name) => name.replace("@pj/", "pj-")));
  const root = projectWith([
    ...tarballs.filter((path) => ours.has(basename(path).replace(/-\d+\.\d.*$/, ""))),
    ...Object.entries(dependencies).flatMap(([name, range]) => (MANIFESTS.has(name) ? [] : `${name}@${range}`)),
  ]);
  cpSync(PAGES, root, { recursive: true });
  for (const name of names) assertDeclared(join(root, name));
  return root;
}
