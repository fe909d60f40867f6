// Takes the little that is needed from the XML of a comment: its text, and the properties that it lists.

const ENTITIES: Partial<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

function unescape(text: string): string {
  return text.replaceAll(/&(#x[\da-f]{1,5}|#\d{1,6}|\w{2,4});/gi, (whole, name: string) =>
    name.startsWith("#") ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (ENTITIES[name] ?? whole),
  );
}

/** The text of the element `TX`, which every comment and unit has. */
export function textOfXml(xml: string): string {
  const start = /<TX(?: [^<>]*)?(?<!\/)>/.exec(xml);
  if (!start) return "";
  const text = xml.slice(start.index + start[0].length).split("</TX>", 1)[0]!;
  return (/^\s*<!\[CDATA\[(.*)\]\]>/s.exec(text)?.[1] ?? unescape(text)).trim();
}

/** The properties `<e name="…">`, each under its name and those of the trees that it lies in, joined by dots. */
export function propertiesOfXml(xml: string): [name: string, value: string][] {
  const trees: string[] = [];
  const properties: [string, string][] = [];
  for (const [, slash, tag, attributes = "", text = ""] of xml.matchAll(/<(\/?)(tree|e)\b([^<>]*)>([^<]*)/g)) {
    const name = unescape(/\bname="([^"]*)"/.exec(attributes)?.[1] ?? "");
    if (tag === "tree" && slash) trees.pop();
    else if (slash || attributes.endsWith("/")) continue;
    else if (tag === "tree") trees.push(name);
    else if (text.trim()) properties.push([[...trees.slice(-8), name].join("."), unescape(text.trim())]);
  }
  return properties;
}
