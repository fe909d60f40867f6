// Reads the file of `--layout`.
import { readFile } from "node:fs/promises";
import { messageOf, PjError, type ReportView } from "@pj/base";
import type { Layout } from "@pj/client";
import { parseLayout } from "@pj/client/layout";

/** Why a system call failed, without Node's code for it and the call's name. */
const systemCause = (thrown: unknown): string => messageOf(thrown).replace(/^\w+: |, \w+( '.*)?$/g, "");

/** Its failures and warnings name the file. */
export async function readLayout(path: string, report: Pick<ReportView, "warn"> | undefined): Promise<Layout> {
  const bytes = await readFile(path).catch((thrown: unknown) => {
    throw new PjError("read-failed", `--layout ${path} cannot be read: ${systemCause(thrown)}; check the path`);
  });
  const layout = parseLayout(bytes, (message) => report?.warn("layout-left-out", `${path}: ${message}`));
  if (layout.ok) return layout.value;
  throw new PjError(layout.error.code, `${path}: ${layout.error.message}`);
}
