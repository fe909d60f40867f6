// What the commands that show data have in common: flags in, one call of the library, warnings and an exit status out.
import { PjError, type Problem, type Warning, warnOfAll } from "@pj/base";
import type { OpenOptions } from "@pj/inputs";
import { checkOutput, selectInputs } from "@pj/inputs/node";
import type { Runtime, SelectedData } from "@pj/runtime";
import type { DataFlags } from "./flags/flag-groups.js";
import { prepare } from "./flags/to-options.js";
import { ProgressBar } from "./output/progress-bar.js";
import { reportWarnings } from "./output/warnings.js";
import { untilSignal } from "./signals.js";

type Flags = DataFlags & { readonly output?: string };

/** Runs a command that `read`s its inputs, and then `show`s what that gave. Gives the exit status. */
export async function withData<T>(
  inputs: readonly string[],
  flags: Flags,
  read: (runtime: Runtime, options: OpenOptions) => Promise<T>,
  show: (data: T) => void | Promise<void>,
): Promise<number> {
  const { runtime, options } = await prepare(inputs, flags);
  if (flags.output !== undefined && flags.output !== "-")
    await checkOutput(runtime, flags.output, [...inputs, ...(flags.script ?? []), ...(flags.plugin ?? [])]);
  const bar = new ProgressBar(flags.quiet);
  const warnings: Warning[] = [];
  const failures: Problem[] = [];
  const readUntil = (signal?: AbortSignal): Promise<T> =>
    read(runtime, {
      ...options,
      signal,
      skipUnreadable: true,
      report: { warn: (code, message, count = 1) => warnings.push({ code, message, count }) },
      onRecordingProgress: (name, done, total) => bar.update(name, done, total),
      onStatus(text) {
        bar.clear();
        options.onStatus?.(text);
      },
      onSourceFailure: (problem) => failures.push(problem),
    });
  let data: T;
  let status: number;
  try {
    data = await (inputs.some((input) => runtime.isLive(input)) ? untilSignal(readUntil) : readUntil());
  } finally {
    bar.clear();
    // Also on a failure, which a warning often explains, and before the output, whose reader may close the pipe.
    status = reportWarnings(warnings, runtime.datasets, flags);
  }
  // What came before a source failed is still shown.
  await show(data);
  if (failures[0]) throw new PjError(failures[0].code, failures[0].message);
  return status;
}

/** What a command adds to the flags, for {@link withSelection}. */
export interface SelectionUse {
  readonly options?: OpenOptions;
  /** Throws if the runtime cannot do what is asked, before anything is loaded. */
  check?(runtime: Runtime): void;
  /** Default: that the range holds no sample. */
  warnings?(data: SelectedData): Warning[];
  show(data: SelectedData): void | Promise<void>;
}

/** As `withData`, for a command that shows the series and the range that the flags select. */
export function withSelection(inputs: readonly string[], flags: Flags, use: SelectionUse): Promise<number> {
  const read = async (runtime: Runtime, options: OpenOptions): Promise<SelectedData> => {
    use.check?.(runtime);
    const data = await selectInputs(runtime, inputs, { ...options, ...use.options });
    warnOfAll(options.report, use.warnings?.(data) ?? data.rangeWarnings());
    return data;
  };
  return withData(inputs, flags, read, (data) => use.show(data));
}
