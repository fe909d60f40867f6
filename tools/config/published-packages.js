import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parents } from "./layers.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Every package that users can install, as its folder from the root and its manifest. */
export const publishedPackages = parents
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(root, folder, "package.json")))
  .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")) }))
  .filter(({ manifest }) => !manifest.private);

/** Every entry point that is a promise. */
export const promisedEntries = publishedPackages.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports ?? {})
    .filter(([entry, { types }]) => types && !entry.startsWith("./internal/"))
    .map(([entry, { types }]) => ({ folder, entry, types, name: manifest.name + entry.slice(1) })),
);
