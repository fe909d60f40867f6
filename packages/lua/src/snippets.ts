// Reads PlotJuggler's XML file of custom functions.
import { messageOf, PjError } from "@pj/base";
import { parseXml, type XmlDocument, XmlElement } from "@rgrove/parse-xml";
import type { Chunk, ScriptSource } from "./script.js";

function childrenOf(parent: XmlElement | XmlDocument | undefined): XmlElement[] {
  return parent?.children.filter((node) => node instanceof XmlElement) ?? [];
}

/** Before version 3.3, PlotJuggler wrote `linkedSource` for `linked_source`. */
function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent).find((element) => element.name.replace("Source", "_source") === name);
}

/** Snippets lie at the top, under `snippets`, or deeper in a saved layout. */
function findSnippets(parent: XmlElement | XmlDocument): XmlElement[] {
  return childrenOf(parent).flatMap((element) => (element.name === "snippet" ? [element] : findSnippets(element)));
}

function chunkOf(snippet: XmlElement, name: "global" | "function", xml: string): Chunk {
  const element = child(snippet, name);
  const text = element?.text ?? "";
  const before = xml.slice(0, element?.start ?? 0) + text.slice(0, text.length - text.trimStart().length);
  return { name, code: text.trim(), firstLine: before.split("\n").length, lineCount: text.trim().split("\n").length };
}

function toSource(snippet: XmlElement, xml: string, fileName: string): ScriptSource {
  const name = snippet.attributes["name"]?.trim();
  const refuse = (why: string): PjError => {
    const line = xml.slice(0, snippet.start).split("\n").length;
    return new PjError("bad-script", `${fileName}:${line}: ${name ? `snippet "${name}"` : "a snippet"} ${why}`);
  };
  if (!name) throw refuse('has no name; write <snippet name="…">');
  const language = snippet.attributes["language"]?.trim().toLowerCase() ?? "lua";
  if (language !== "lua") throw refuse(`is in ${language}; only Lua can run`);
  if (!child(snippet, "function")) throw refuse("has no <function>; put the body of calc(time, value) there");

  const additional = child(snippet, "additional_sources");
  const tags = childrenOf(additional).map((_, index) => `v${index + 1}`);
  const inputs = [child(snippet, "linked_source"), ...tags.map((tag) => child(additional, tag))].map((element, i) => {
    const path = element?.text.trim();
    if (!path) throw refuse(`has no series in <${tags[i - 1] ?? "linked_source"}>; put a series' path there`);
    return path;
  });
  const body = chunkOf(snippet, "function", xml);
  // The head shares the body's first line, so that Lua's line numbers are the body's.
  const code = `function calc(${["time", "value", ...tags].join(", ")}) ${body.code}\nend`;
  return { name, fileName, inputs, chunks: [chunkOf(snippet, "global", xml), { ...body, code }] };
}

/** PlotJuggler saves its library of functions as snippets too. Those have no series yet, and so nothing to compute. */
function isTemplate(snippet: XmlElement): boolean {
  return !child(snippet, "linked_source")?.text.trim();
}

/** Reads a file of PlotJuggler snippets, leaving out templates. Throws a `PjError` that says what is wrong with it. */
export function readSnippets(xml: string, fileName: string): ScriptSource[] {
  let snippets: XmlElement[];
  try {
    snippets = findSnippets(parseXml(xml, { includeOffsets: true }));
  } catch (thrown) {
    const cause = messageOf(thrown).split("\n")[0]!;
    throw new PjError("bad-script", `${fileName} is not well-formed XML: ${cause}; in code, write < as &lt;`);
  }
  if (snippets.length === 0) throw new PjError("bad-script", `${fileName} has no <snippet name="…"> element`);
  // If there are only templates, the first says what it lacks.
  const [first, ...others] = (snippets.every(isTemplate) ? snippets : snippets.filter((each) => !isTemplate(each))).map(
    (snippet) => toSource(snippet, xml, fileName),
  );
  const templates = snippets.filter(isTemplate).map(({ attributes }) => `"${attributes["name"] ?? ""}"`);
  const message = `${fileName}: snippets with no series in <linked_source> were left out: ${templates.join(", ")}`;
  const warnings = templates.length > 0 ? [{ code: "script-template", message, count: 1 }] : [];
  return [{ ...first!, warnings }, ...others];
}
