/** The exit statuses of `pj`. */
export const Exit = { done: 0, failed: 1, usage: 2, flagged: 3 } as const;

/** The command line is wrong, whatever the data holds. */
export class UsageError extends Error {}
