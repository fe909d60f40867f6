/** Why an operation failed. `code` is stable; `message` names the cause and the remedy. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

/** The failed side of a {@link Result}. It fits any `Result<T>`, so it can be passed on as it is. */
export interface Failure {
  readonly ok: false;
  readonly error: Problem;
}

/** The outcome of an operation that can fail. */
export type Result<T = void> = { readonly ok: true; readonly value: T } | Failure;

/** Success with no value. It is shared, so that a per-row path allocates nothing. */
export const OK: Result = Object.freeze({ ok: true, value: undefined });

/** Success with a value. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** Failure with a stable code and a message for people. */
export function fail(code: string, message: string): Failure {
  return { ok: false, error: { code, message } };
}

/** A {@link Problem} as an exception. */
export class PjError extends Error implements Problem {
  override readonly name: string = "PjError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Gives the value of a result, or throws its problem as a {@link PjError}. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new PjError(result.error.code, result.error.message);
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Whatever was thrown, as plain data. A `PjError` keeps its own code, and anything else gets `code`. */
export function problemOf(thrown: unknown, code: string): Problem {
  return { code: thrown instanceof PjError ? thrown.code : code, message: messageOf(thrown) };
}
