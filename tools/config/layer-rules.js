import { join } from "node:path/posix";
import { engine, layers, nodeOnly, parents } from "./layers.js";
import { publishedPackages } from "./published-packages.js";

const workspace = "^(packages|apps|tools)/";
const anyPackage = `^(${parents.map((parent) => `${parent}/[^/]+`).join("|")})/`;

/** The source file behind each entry point under `/internal/`. */
export const internalSources = publishedPackages.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports ?? {})
    .filter(([entry]) => entry.includes("/internal/"))
    .map(([, target]) => join(folder, target["@pj/source"])),
);

const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** The dependency-cruiser rules that enforce layers.js. */
export const forbidden = [
  ...Object.entries(layers).map(([folder, allowed]) =>
    rule(
      `layer ${folder}`,
      { path: `^(${folder})/` },
      { path: workspace, pathNot: ["^$1/", ...allowed.map((path) => `^${path}/`)] },
    ),
  ),
  rule("package missing from layers.js", { path: workspace, pathNot: Object.keys(layers).map((f) => `^${f}/`) }, {}),
  rule(
    "internal entry point outside the engine",
    { pathNot: engine },
    { path: internalSources.map((file) => `^${file}$`) },
  ),
  rule("cycle", {}, { circular: true }),
  // A package's `exports` and pnpm's strict node_modules make both of these fail to resolve.
  rule("undeclared or deep import", {}, { couldNotResolve: true }),
  rule("relative import of another package", { path: anyPackage }, { dependencyTypes: ["local"], pathNot: "^$1/" }),
  rule(
    "source imports a development tool",
    {},
    // The native libraries are optional peers with no range, as pnpm would install one that has a range for `npm start` too.
    // What an entry of a manifest's `imports` leads to is looked up under the entry's own name, and so never found.
    {
      dependencyTypes: ["npm-dev", "npm-no-pkg", "npm-unknown"],
      dependencyTypesNot: ["npm-peer", "aliased-subpath-import"],
      pathNot: "/node_modules/(serialport|zeromq)/",
    },
  ),
  rule("Node built-in in browser-safe code", { pathNot: nodeOnly }, { dependencyTypes: ["core"] }),
  rule("Node-only module in browser-safe code", { pathNot: nodeOnly }, { path: nodeOnly }),
];
