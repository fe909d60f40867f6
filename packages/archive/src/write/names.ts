// Names the columns and folders of an archive so that other tools can tell them apart.
import type { FieldSpec } from "@pj/base";
import type { SchemaField } from "../format/manifest.js";
import { SEGMENT_COLUMNS } from "../format/tables.js";

/** Takes a name, with a suffix if it is taken. SQL engines and some file systems ignore letter case, so this does. */
function claim(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let suffix = 2; taken.has(name.toLowerCase()); suffix++) name = `${wanted}_${suffix}`;
  taken.add(name.toLowerCase());
  return name;
}

/** Gives each field a column of its own in a segment. */
export function nameColumns(fields: readonly FieldSpec[]): SchemaField[] {
  const taken = new Set(SEGMENT_COLUMNS.map(({ path }) => path));
  return fields.map(({ path, type, unit }) => {
    const column = claim(path || "field", taken);
    return { path, type, ...(unit && { unit }), ...(column !== path && { column }) };
  });
}

/** Windows keeps these names for devices. */
const DEVICES = [
  "con",
  "prn",
  "aux",
  "nul",
  ...["com", "lpt"].flatMap((port) => Array.from({ length: 10 }, (_, i) => port + i)),
];

/** Gives each topic a folder of its own, with a name that is legal on any file system. */
export class FolderNames {
  readonly #byTopic = new Map<string | null, string>([[null, "tables"]]);
  readonly #taken = new Set(["tables", ...DEVICES]);

  of(topic: string | null): string {
    // Spark skips a folder whose name starts with an underscore.
    const plain = (topic ?? "").replaceAll(/[^\w-]+/g, "_").replace(/^_+/, "");
    const folder = this.#byTopic.get(topic) ?? claim(plain.slice(0, 100) || "topic", this.#taken);
    this.#byTopic.set(topic, folder);
    return folder;
  }
}
