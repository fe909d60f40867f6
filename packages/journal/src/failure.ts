import { fail, type Failure, messageOf, ok, PjError, type Result } from "@pj/base";

/** What was thrown, as a failure that names the journal. `code` is for what a port throws without one of ours. */
export function failureOf(path: string, code: string, thrown: unknown): Failure {
  return fail(thrown instanceof PjError ? thrown.code : code, `${path}: ${messageOf(thrown)}`);
}

/** Runs work that fails by throwing. */
export function attempt<T>(path: string, code: string, work: () => Promise<T>): Promise<Result<T>> {
  return work().then(ok, (thrown: unknown) => failureOf(path, code, thrown));
}
