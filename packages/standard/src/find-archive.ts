import type { Archive } from "@pj/archive";
import { looksLikeArchive } from "@pj/archive/internal/detect";
import { PjError } from "@pj/base";
import type { Recording } from "@pj/runtime";

/** Opens a source if it is an archive, and only then loads the code for that. Throws for a bad one. */
export async function findArchive(source: Recording): Promise<Archive | undefined> {
  if ("write" in source || !(await looksLikeArchive(source))) return undefined;
  const opened = await (await import("@pj/archive")).openArchive(source);
  if (opened.ok) return opened.value;
  throw new PjError(opened.error.code, `${source.name}: ${opened.error.message}`);
}
