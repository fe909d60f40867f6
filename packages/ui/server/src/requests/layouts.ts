// Checks a layout that a client has sent, and applies it.
import { PjError } from "@pj/base";
import type { Layout } from "@pj/client";
import { describeIssue, layoutSchema } from "@pj/client/protocol";
import type { Runtime } from "@pj/runtime";
import * as v from "valibot";
import { applyLayout } from "../state/apply-layout.js";
import type { ServerState } from "../state/server-state.js";

/** Gives the layout fitted to the datasets. */
export function applySentLayout(runtime: Runtime, state: ServerState, request: unknown): Promise<Layout> {
  const parsed = v.safeParse(v.object({ layout: layoutSchema }), request, { abortEarly: true });
  if (!parsed.success) throw new PjError("bad-argument", `applyLayout is wrong at ${describeIssue(parsed.issues)}`);
  return applyLayout(runtime, state, parsed.output.layout);
}
