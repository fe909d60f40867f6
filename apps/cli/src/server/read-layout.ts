// Reads the file of `--layout`.
import { readFile } from "node:fs/promises";
import { PjError } from "@pj/base";
import type { Layout } from "@pj/client";
import { parseLayout } from "@pj/client/layout";
import { systemCause } from "../output/human.js";

/** Its failures name the file. */
export async function readLayout(path: string): Promise<Layout> {
  const text = await readFile(path, "utf8").catch((thrown: unknown) => {
    throw new PjError("read-failed", `--layout ${path} cannot be read: ${systemCause(thrown)}; check the path`);
  });
  const layout = parseLayout(text);
  if (layout.ok) return layout.value;
  throw new PjError(layout.error.code, `${path}: ${layout.error.message}`);
}
