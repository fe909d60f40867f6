// Finds the built files of the viewer.
import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, extname, join, sep } from "node:path";
import { PjError } from "@pj/base";
import type { PageFile } from "@pj/server/node";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

function findPageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve("@pj/viewer/index.html"));
  } catch (cause) {
    throw new PjError("not-found", "the viewer's files are missing; run npm run build, or install pj again", { cause });
  }
}

/** The viewer's files by URL path. They are all read at once, so no request's path ever reaches the file system. */
export async function readPageFiles(): Promise<Map<string, PageFile>> {
  const folder = findPageFolder();
  const files = new Map<string, PageFile>();
  for (const path of await readdir(folder, { recursive: true })) {
    const type = TYPES[extname(path)];
    const url = path === "index.html" ? "/" : `/${path.replaceAll(sep, "/")}`;
    if (type) files.set(url, { type, bytes: await readFile(join(folder, path)) });
  }
  return files;
}
