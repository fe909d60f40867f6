// Checks that each published package says where it comes from, what it runs on and what it holds. With --update it takes
// the first two from the root's manifest.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages, root } from "./published-packages.js";

const { repository, engines, license } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const faults = [];

for (const { folder, manifest } of publishedPackages) {
  const { name, version, description } = manifest;
  const shared = { license, repository: { ...repository, directory: folder }, engines };
  const wanted = { name, version, description, license, repository, ...manifest, ...shared };
  if (process.argv.includes("--update"))
    writeFileSync(join(root, folder, "package.json"), `${JSON.stringify(wanted, null, 2)}\n`);
  else
    for (const key of Object.keys(shared))
      if (JSON.stringify(manifest[key]) !== JSON.stringify(shared[key]))
        faults.push(`${folder}: its "${key}" is not the root's; run \`npm run update\``);
  for (const key of ["description", "files"]) if (!manifest[key]?.length) faults.push(`${folder} has no "${key}"`);
  if (!existsSync(join(root, folder, "README.md"))) faults.push(`${folder} has no README.md`);
}

// A registry refuses provenance from another repository, and would do so with part of a release published.
const building = process.argv.includes("--publishing") && process.env.GITHUB_REPOSITORY;
if (building && !repository.url.endsWith(`/${building}.git`))
  faults.push(`this is ${building}, not ${repository.url}; change the root's "repository", and run \`npm run update\``);

console.log(faults.length > 0 ? faults.join("\n") : `${publishedPackages.length} manifests are whole`);
process.exit(faults.length > 0 ? 1 : 0);
