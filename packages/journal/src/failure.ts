// The package throws inside, and gives results outside. This is the border.
import { fail, type Failure, ok, problemOf, type Result } from "@pj/base";

/** What was thrown, as a failure that names the journal. `code` is for what a port throws without one of ours. */
export function failureOf(path: string, code: string, thrown: unknown): Failure {
  const problem = problemOf(thrown, code);
  return fail(problem.code, `${path}: ${problem.message}`);
}

/** Runs work that fails by throwing. */
export function attempt<T>(path: string, code: string, work: () => Promise<T>): Promise<Result<T>> {
  return work().then(ok, (thrown: unknown) => failureOf(path, code, thrown));
}
