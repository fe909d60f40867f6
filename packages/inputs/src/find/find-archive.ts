// Tells an archive from a single recording, and opens it.
import type { Archive } from "@pj/archive";
import { looksLikeArchive } from "@pj/archive/detect";
import { PjError } from "@pj/base";
import { isWorkbook } from "@pj/plugin-host";
import type { Recording } from "@pj/runtime";

/** Opens a source if it is an archive, and only then loads the code for that. Throws for a bad one. */
export async function findArchive(source: Recording): Promise<Archive | undefined> {
  if (!("read" in source || "files" in source) || !(await looksLikeArchive(source))) return undefined;
  // A workbook is a ZIP too. Loading it tells what it is.
  if ("read" in source && isWorkbook(source.name, await source.read(0, 64))) return undefined;
  const opened = await (await import("@pj/archive")).openArchive(source);
  if (opened.ok) return opened.value;
  throw new PjError(opened.error.code, `${source.name}: ${opened.error.message}`);
}
