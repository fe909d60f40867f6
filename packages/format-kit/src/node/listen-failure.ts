// The error for a port that cannot be opened.
import { fail, type Failure, messageOf } from "@pj/base";

const ADVICE: Record<string, string> = {
  EADDRINUSE: "another program has that port; stop it, or pick another port",
  EADDRNOTAVAIL: "that address is not this machine's; name one that is, or 0.0.0.0 for all",
  EACCES: "permission denied; pick a port from 1024 up",
  ENOTFOUND: "the host name is not known; check it",
};

/** Says in plain words why a port cannot be opened. */
export function listenFailure(label: string, thrown: unknown): Failure {
  const why = ADVICE[(thrown as NodeJS.ErrnoException).code ?? ""] ?? messageOf(thrown);
  return fail("listen-failed", `cannot listen on ${label}: ${why}`);
}
