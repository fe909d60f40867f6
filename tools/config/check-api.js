// Compares each entry point's exports with its report in the package's api/ folder. With --update it rewrites them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { promisedEntries, publishedPackages, root } from "./published-packages.js";

const isUpdate = process.argv.includes("--update");
const compilerOptions = {
  target: "es2023",
  module: "nodenext",
  lib: ["es2023", "dom"],
  types: [],
  strict: true,
  skipLibCheck: true,
};

function configOf({ folder, entry, types }) {
  const projectFolder = join(root, folder);
  mkdirSync(join(projectFolder, "api"), { recursive: true });
  const apiReport = {
    enabled: true,
    reportFileName: entry === "." ? "index" : entry.slice(2).replaceAll("/", "-"),
    reportFolder: join(projectFolder, "api"),
    reportTempFolder: join(projectFolder, "node_modules/.api"),
    includeForgottenExports: true,
  };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: join(projectFolder, types),
      compiler: { overrideTsconfig: { compilerOptions, files: [join(projectFolder, types)] } },
      newlineKind: "lf",
      apiReport,
    },
  });
}

/** The types that a report names, but that no promised entry point of its package exports. */
function unnamable(config) {
  const read = ({ reportTempFilePath }) => readFileSync(reportTempFilePath, "utf8");
  const siblings = configs.filter(({ projectFolder }) => projectFolder === config.projectFolder).map(read);
  const isExported = (name) => siblings.some((text) => new RegExp(`^export (\\w+ |\\{ )+${name}\\b`, "m").test(text));
  const declared = read(config).matchAll(/^(?:interface|type|(?:abstract )?class) (\w+)/gm);
  const internal = read(config).matchAll(/^import .* (\w+) \} from '@pj\/[^']*\/internal\//gm);
  return [...[...declared].filter(([, name]) => !isExported(name)), ...internal].map(([, name]) => name);
}

const configs = promisedEntries.map(configOf);
if (configs.length === 0) throw new Error("found no entry point to check");

// One compiler for all, which saves parsing the standard library again for each.
const compilerState = CompilerState.create(configs[0], {
  additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
});
const messageCallback = (message) => (message.handled = true);
const drifted = configs.filter(
  (config) => Extractor.invoke(config, { compilerState, localBuild: isUpdate, messageCallback }).apiReportChanged,
);

for (const config of configs) {
  const names = unnamable(config);
  if (names.length === 0) continue;
  console.error(`${config.reportFilePath} names ${names.join(", ")}, which users cannot import; export or hide each`);
  process.exitCode = 1;
}

// A report with no entry point is a promise that has been dropped whole.
const reported = new Set(configs.map(({ reportFilePath }) => reportFilePath));
const orphans = publishedPackages
  .map(({ folder }) => join(root, folder, "api"))
  .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []))
  .filter((path) => !reported.has(path));
if (isUpdate) for (const path of orphans) rmSync(path);

if (isUpdate || drifted.length + orphans.length === 0) console.log(`${configs.length} API reports are up to date`);
else {
  for (const { reportFilePath, reportTempFilePath } of drifted)
    console.error(`${reportFilePath} differs from ${reportTempFilePath}`);
  for (const path of orphans) console.error(`${path} has no entry point in its package.json`);
  console.error("An export is a promise. If the change is meant, and breaks no program, run `npm run update`.");
  process.exit(1);
}
