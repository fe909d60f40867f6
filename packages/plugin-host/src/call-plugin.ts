// Keeps a faulty plugin from breaking its host.
import { fail, messageOf, PjError, type Plugin, type Result } from "@pj/base";

/** Whether a plugin, whose types nobody may have checked, gave a `Result`. */
function isResult(outcome: unknown): outcome is Result<unknown> {
  return typeof (outcome as Partial<Result> | null | undefined)?.ok === "boolean";
}

/** Calls into a plugin, and turns whatever it throws into a failure that names it. */
export async function callPlugin<T>(
  plugin: Plugin,
  call: () => Result<T> | Promise<Result<T>> | undefined,
): Promise<Result<T>> {
  const name = `the plugin "${plugin.manifest.name}"`;
  try {
    const outcome = await call();
    return isResult(outcome)
      ? outcome
      : fail("plugin-failed", `${name} gave no Result; it must return OK, ok(…) or fail(…)`);
  } catch (thrown) {
    if (thrown instanceof PjError) return fail(thrown.code, thrown.message);
    return fail("plugin-failed", `${name} failed: ${messageOf(thrown)}`);
  }
}
