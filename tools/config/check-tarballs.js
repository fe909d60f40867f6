// Runs publint and "Are the types wrong?" on each tarball in the folder that the command line names.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { publishedPackages } from "./published-packages.js";

const folder = process.argv[2];
const tarballs = readdirSync(folder).filter((name) => name.endsWith(".tgz"));
const faults =
  tarballs.length === publishedPackages.length
    ? []
    : [`${tarballs.length} tarballs for ${publishedPackages.length} packages`];

/** The packages are ESM only, so how `require` and Node 10 see them does not count. */
const isForEsm = ({ resolutionKind, resolutionOption }) =>
  !["node10", "node16-cjs"].includes(resolutionKind ?? resolutionOption);

for (const name of tarballs) {
  const bytes = new Uint8Array(readFileSync(join(folder, name)));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  faults.push(...messages.map((message) => `${name}: ${formatMessage(message, pkg)}`));
  const entrypoints = Object.keys(pkg.exports ?? {}).filter((entry) => pkg.exports[entry].types);
  if (entrypoints.length === 0) continue;
  const { types, problems } = await checkPackage(createPackageFromTarballData(bytes), { entrypoints });
  faults.push(
    ...(types
      ? problems.filter(isForEsm).map((problem) => `${name}: ${JSON.stringify(problem)}`)
      : [`${name} has no types`]),
  );
}

console.log(faults.length > 0 ? faults.join("\n") : `publint and attw pass ${tarballs.length} tarballs`);
process.exit(faults.length > 0 ? 1 : 0);
