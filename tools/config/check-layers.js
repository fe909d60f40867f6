import { existsSync } from "node:fs";
import { cruise, format } from "dependency-cruiser";
import { forbidden } from "./layer-rules.js";

const { output } = await cruise(
  ["packages", "apps"].filter((folder) => existsSync(folder)),
  {
    validate: true,
    ruleSet: { forbidden },
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(packages/plugins|packages|apps)/[^/]+/(dist|test|assembly|bin)/|\\.test\\.ts$" },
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
process.exit(report.exitCode === 0 ? 0 : 1);
