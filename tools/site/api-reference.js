// Writes a page for each entry point from its TSDoc, as the built declarations have it.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Application, Converter, ReflectionKind } from "typedoc";
import { promisedEntries, publishedPackages, root } from "../config/published-packages.js";

/** `@pj/client/protocol` is for our own server alone. */
const entries = promisedEntries
  .filter(({ name }) => name !== "@pj/client/protocol")
  .sort((a, b) => a.name.localeCompare(b.name));

/** The page of an entry point within the reference, without its extension. */
const pageOf = (name) => name.slice("@pj/".length).replaceAll("/", "-");

function indexPage() {
  const rows = publishedPackages
    .filter(({ manifest }) => entries.some(({ name }) => name === manifest.name))
    .map(({ manifest: { name, description } }) => `| [\`${name}\`](${pageOf(name)}.md) | ${description} |`);
  return ["# API reference", "", "| Package | Job |", "| --- | --- |", ...rows.sort(), ""].join("\n");
}

/** TypeDoc's own check cannot tell an exported function from a method, whose name often says all. */
function undocumentedIn(project) {
  const hasDoc = (each) => each.hasComment() || each.signatures?.some((signature) => signature.hasComment());
  return project.children.flatMap(({ name, children = [] }) =>
    children
      .filter((each) => !each.kindOf(ReflectionKind.Reference) && !hasDoc(each))
      .map((each) => `the export ${each.name} of api/${name} has no TSDoc`),
  );
}

/** Gives the sidebar's items, and the faults: undocumented exports, and links to nothing. */
export async function writeReference(folder) {
  const nameByPath = new Map(entries.map((entry) => [join(root, entry.folder, entry.types), entry.name]));
  const app = await Application.bootstrapWithPlugins({
    entryPoints: [...nameByPath.keys()],
    tsconfig: join(import.meta.dirname, "tsconfig.api.json"),
    plugin: ["typedoc-plugin-markdown"],
    out: folder,
    readme: "none",
    router: "module",
    flattenOutputFiles: true,
    disableSources: true,
    excludeExternals: true,
    useHTMLAnchors: true,
    skipErrorChecking: true,
    hidePageHeader: true,
    hideBreadcrumbs: true,
    useCodeBlocks: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeDeclarationFormat: "table",
    sanitizeComments: true,
    logLevel: "Warn",
    validation: { notDocumented: false, invalidLink: true, notExported: false },
  });
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (reflection.kind !== ReflectionKind.Module) return;
    reflection.name = pageOf(nameByPath.get(context.getSymbolFromReflection(reflection).declarations[0].fileName));
  });
  // An element's `styles` is for Lit, whose comment on it links to Lit's own pages.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project: all }) => {
    for (const member of all.getReflectionsByKind(ReflectionKind.Property))
      if (member.name === "styles" && member.flags.isStatic) all.removeReflection(member);
  });
  const project = await app.convert();
  if (project) app.validate(project);
  if (project) await app.generateOutputs(project);
  rmSync(join(folder, "README.md"), { force: true });
  writeFileSync(join(folder, "index.md"), indexPage());
  const isSound = project && !app.logger.hasErrors() && !app.logger.hasWarnings();
  return {
    sidebar: entries.map(({ name }) => ({ text: name, link: `/api/${pageOf(name)}` })),
    faults: isSound ? undocumentedIn(project) : ["the TSDoc has the faults above"],
  };
}

/** For each page of the reference: its entry point, and the folder of the README that opens it, if any does. */
export const referencePages = entries.map(({ name, entry, folder }) => ({
  name,
  page: `api/${pageOf(name)}.md`,
  folder: entry === "." ? folder : undefined,
}));
