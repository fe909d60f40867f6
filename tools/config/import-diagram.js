import { readFileSync, writeFileSync } from "node:fs";

const PAGE = "docs/architecture.md";
const BLOCK = /```mermaid\n.*?```/s;

/** The formats are one box, as they import the same packages. So are the encodings, and the transports. */
const boxOf = (path) => /^(?:packages|apps)\/(?:pj-|ui\/)?([^/]+)\//.exec(path)?.[1];

/** Draws which package imports which, leaving out an arrow that a longer way implies. */
function diagramOf(modules) {
  const imports = new Map();
  for (const { source, dependencies } of modules) {
    const from = boxOf(source);
    if (!from || from === "examples") continue;
    const targets = dependencies.map(({ resolved }) => boxOf(resolved)).filter((to) => to && to !== from);
    imports.set(from, new Set([...(imports.get(from) ?? []), ...targets]));
  }
  const reaches = (from, to) => [...(imports.get(from) ?? [])].some((next) => next === to || reaches(next, to));
  const arrows = [...imports].flatMap(([from, targets]) =>
    [...targets].filter((to) => ![...targets].some((other) => reaches(other, to))).map((to) => `  ${from} --> ${to}`),
  );
  return ["```mermaid", "graph TD", ...arrows.sort((a, b) => a.localeCompare(b, "en")), "```"].join("\n");
}

/** Whether the architecture page shows the imports of these modules. With `isUpdate` it is made to. */
export function syncDiagram(modules, isUpdate) {
  const page = readFileSync(PAGE, "utf8");
  const diagram = diagramOf(modules);
  if (isUpdate) writeFileSync(PAGE, page.replace(BLOCK, diagram));
  return isUpdate || page.includes(diagram);
}
