import { PjError } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import { UsageError } from "../exit.js";

/** Awaits a check that has seen no data, so that whatever it refuses is wrong usage. */
export async function asUsage<T>(check: Promise<T>): Promise<T> {
  try {
    return await check;
  } catch (thrown) {
    throw thrown instanceof PjError ? new UsageError(thrown.message, { cause: thrown }) : thrown;
  }
}

/** Refuses a `--derive` that no data could make right. A script is a file, so its faults are failures instead. */
export async function checkDefinitions(runtime: Runtime, derive: readonly string[] | undefined): Promise<void> {
  if (derive) (await asUsage(runtime.prepareDerivation(derive))).remove();
}
