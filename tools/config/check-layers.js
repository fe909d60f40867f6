import { readFileSync } from "node:fs";
import { cruise, format } from "dependency-cruiser";
import { syncDiagram } from "./import-diagram.js";
import { forbidden } from "./layer-rules.js";
import { parents } from "./layers.js";

const { output } = await cruise(
  ["packages", "apps"],
  {
    validate: true,
    ruleSet: { forbidden },
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: `^(${parents.join("|")})/[^/]+/((dist|test|assembly|bin|pages)/|bundle\\.js$)|\\.test\\.ts$` },
  },
  { exportsFields: ["exports"], conditionNames: ["@pj/source", "types", "import", "default"] },
);

// With a TypeScript that it cannot drive, dependency-cruiser skips every .ts file and reports success.
if (!output.modules.some((module) => module.source.endsWith(".ts"))) {
  console.error("check:layers saw no TypeScript modules; check that dependency-cruiser supports this TypeScript");
  process.exit(1);
}

const report = await format(output, { outputType: "err" });
console.log(report.output.trim());
if (report.exitCode !== 0) process.exit(1);

const unexplained = output.modules
  .map(({ source }) => source)
  .filter((path) => /^(packages|apps)\/.*\/src\/.*(?<!\.generated)\.tsx?$/.test(path) && !path.includes("node_modules"))
  .filter((path) => !/^(#!.*\n)?\/[/*]/.test(readFileSync(path, "utf8")));
if (unexplained.length > 0) {
  console.error(`open each of these with a comment that says what it is for:\n${unexplained.join("\n")}`);
  process.exit(1);
}

if (!syncDiagram(output.modules, process.argv.includes("--update"))) {
  console.error("the diagram in docs/architecture.md does not show the real imports; run `npm run update`");
  process.exit(1);
}
