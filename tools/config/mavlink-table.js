// Rewrites the tables of @pj/mavlink from MAVLink's XML files.
// Usage: node tools/config/mavlink-table.js MAVLINK/message_definitions/v1.0 [THE SAME FOLDER OF A FORK…]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TABLES = {
  common: ["minimal", "standard", "common"],
  dialects:
    "ardupilotmega uAvionix icarous loweheiser cubepilot csAirLink ASLUAV AVSSUAS storm32 ualberta marsh development".split(
      " ",
    ),
};

const attribute = (tag, name) => new RegExp(`\\b${name}="([^"]*)"`).exec(tag)?.[1];

function wordOf(tag) {
  if (tag.startsWith("<extensions")) return "+";
  const type = attribute(tag, "type")
    .replace(/_t(_mavlink_version)?/, "")
    .replace("float", "float32")
    .replace("double", "float64");
  return [attribute(tag, "name"), type, attribute(tag, "units")].filter(Boolean).join(":");
}

function* messagesIn(path) {
  const xml = existsSync(path) ? readFileSync(path, "utf8").replaceAll(/<!--.*?-->/gs, "") : "";
  for (const [, head, body] of xml.matchAll(/<message\b([^>]*)>(.*?)<\/message>/gs))
    yield [
      Number(attribute(head, "id")),
      attribute(head, "name"),
      ...body.match(/<(field|extensions)\b[^>]*>/g).map(wordOf),
    ];
}

// The first definition of an id wins.
const ids = new Set();
for (const [table, files] of Object.entries(TABLES)) {
  const all = process.argv
    .slice(2)
    .flatMap((folder) => files.flatMap((file) => [...messagesIn(join(folder, `${file}.xml`))]));
  const lines = all
    .filter(([id]) => ids.size < ids.add(id).size)
    .sort(([a], [b]) => a - b)
    .map((words) => words.join(" "));
  const text = `// Written by tools/config/mavlink-table.js, from the definitions of the MAVLink project (mavlink.io).

/** The messages of ${files.join(", ")}. */
export const ${table.toUpperCase()}: string = \`
${lines.join("\n")}
\`;
`;
  writeFileSync(new URL(`../../packages/encodings/mavlink/src/messages/${table}.ts`, import.meta.url), text);
}
