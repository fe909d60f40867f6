import { PjError, type Warning } from "@pj/base";
import type { DataFlags } from "../flags/flag-groups.js";
import { emptyComparisons, emptyRange } from "./empty-results.js";
import { type OpenInputs, openInputs, type OpenSettings } from "./open-inputs.js";
import { reportWarnings } from "./report-warnings.js";
import { Session } from "./session.js";

/** What a command does with the data. */
export interface SessionUser extends OpenSettings {
  /** Runs while live inputs are being received, if there are any. It must settle when they end. */
  watch?(inputs: OpenInputs): Promise<void>;
  /** Set if it fails by itself where there is no sample to show. */
  readonly needsSamples?: boolean;
  show(session: Session): void | Promise<void>;
}

/**
 * Loads the inputs as the flags say, captures the live ones to their end, lets a command show them, reports warnings,
 * and gives the exit status.
 */
export async function withSession(inputNames: readonly string[], flags: DataFlags, user: SessionUser): Promise<number> {
  const inputs = await openInputs(inputNames, flags, user);
  const { runtime, live, derivation, wanted } = inputs;
  let status: number;
  let session: Session;
  let empty: Warning[] = [];
  let failure: PjError | undefined;
  try {
    if (live.sessions.length > 0) await user.watch?.(inputs);
    const [broken] = await live.ended;
    failure = broken && new PjError(broken.code, broken.message);
    // What came before a source failed is still shown.
    if (failure && live.sessions.every((each) => each.stats().messages === 0)) throw failure;
    inputs.arrange();
    derivation.start();
    const [problem] = derivation.problems;
    if (problem) throw new PjError(problem.code, problem.message);
    session = new Session(runtime, wanted);
    wanted.topics?.checkAllMatched();
    if (!user.needsSamples) empty = emptyRange(session);
  } finally {
    await live.close();
    // Also on a failure, which a warning often explains, and before the output, whose reader may close the pipe.
    status = reportWarnings(runtime, [...inputs.skipped, ...emptyComparisons(runtime, derivation), ...empty], flags);
  }
  await user.show(session);
  if (failure) throw failure;
  return status;
}
