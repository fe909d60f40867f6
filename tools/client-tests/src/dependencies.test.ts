import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

/** The manifest of every package that installing the one in this folder brings, by its folder. */
function installedWith(folder, found = new Map()) {
  if (found.has(folder)) return found;
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  found.set(folder, manifest);
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
    let parent = folder;
    while (parent !== dirname(parent) && !existsSync(join(parent, "node_modules", name))) parent = dirname(parent);
    if (parent !== dirname(parent)) installedWith(realpathSync(join(parent, "node_modules", name)), found);
  }
  return found;
}

function nativePackagesOf(path) {
  const manifests = [...installedWith(fileURLToPath(new URL(`../../../${path}`, import.meta.url))).values()];
  return manifests.filter(({ gypfile, cpu, scripts }) => gypfile || cpu || scripts?.install).map(({ name }) => name);
}

test("a page's packages bring no native one, and the CLI brings zeromq", () => {
  expect(nativePackagesOf("packages/ui/worker")).toEqual([]);
  expect(nativePackagesOf("tools/bench")).not.toEqual([]);
  const { optionalDependencies } = JSON.parse(readFileSync(new URL("../../../apps/cli/package.json", import.meta.url)));
  expect(optionalDependencies).toHaveProperty("zeromq");
});
