// The file that makes a folder a journal, and gives it its id and its format version.
import { PjError } from "@pj/base";
import type { Folder, ReadableFolder } from "../ports.js";
import { IDENTITY_FILE } from "./names.js";
import { membersOf, readText, replaceJson } from "./small-files.js";

const FORMAT = "pj-journal";
const VERSION = 1;

/** What the identity file holds, and each segment too. */
export function identityOf(id: string): { format: string; version: number; id: string } {
  return { format: FORMAT, version: VERSION, id };
}

/** Checks an identity that was read from `file`, and gives its id. */
export function checkIdentity(file: string, { format, version, id }: Record<string, unknown>): string {
  if (format === FORMAT && version !== undefined && version !== VERSION) {
    const versions = `${FORMAT} version ${JSON.stringify(version)}, and this release knows only version ${VERSION}`;
    throw new PjError("unknown-version", `${file} is in the format ${versions}; use a newer release`);
  }
  if (format === FORMAT && version === VERSION && typeof id === "string") return id;
  throw new PjError("corrupt", `${file} is damaged; restore it, or open the .mcap files one by one`);
}

/** The id of the journal in a folder, if there is one. */
export async function readId(folder: ReadableFolder): Promise<string | undefined> {
  const text = await readText(folder, IDENTITY_FILE);
  return text === undefined ? undefined : checkIdentity(IDENTITY_FILE, membersOf(text));
}

/** Throws unless a folder is a journal that this release can write, or can become one. */
export async function checkWritable(folder: ReadableFolder): Promise<void> {
  const other = (await folder.list())?.find((name) => !/^\.|\.lock$|\.tmp$|^lost\+found$/.test(name));
  if (other === undefined || (await readId(folder)) !== undefined) return;
  throw new PjError("not-a-journal", `the folder holds ${other} and no ${IDENTITY_FILE}; name a new or empty folder`);
}

/** Makes a folder a journal, and gives its id. */
export async function createIdentity(folder: Folder): Promise<string> {
  const id = crypto.randomUUID();
  await replaceJson(folder, IDENTITY_FILE, identityOf(id));
  return id;
}
