import type { Result } from "@pj/base";

/** A way to a backend, wherever it runs. It rejects only if the backend cannot be reached. */
export interface Link {
  /** Whether the engine runs in this browser, and so can read its files. */
  readonly isLocal: boolean;
  send(method: string, request: unknown): Promise<Result<unknown>>;
}

/** What the page asks of a worker beyond the common requests: to open files, as one recording if `folder` is set. */
export interface OpenFiles {
  readonly files: readonly File[];
  readonly folder?: string | undefined;
  /** The dataset that they replace. */
  readonly replaces?: string | undefined;
}
