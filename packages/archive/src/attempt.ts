// The package throws inside, and gives results outside. This is the border.
import { fail, PjError, type Result } from "@pj/base";

/** Gives a thrown `PjError` as a failure. */
export async function attempt<T>(work: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof PjError) return fail(thrown.code, thrown.message);
    throw thrown;
  }
}
