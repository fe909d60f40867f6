// Opens inputs in a new runtime that has all of our plugins.
import { type Input, type OpenOptions, selectInputs } from "@pj/inputs";
import type { Runtime, SelectedData } from "@pj/runtime";
import { createRuntime } from "./create-runtime.js";

/** Opens one input or several, and gives the series and the range that the options ask for. A string is a URL. */
export function select(inputs: Input | readonly Input[], options?: OpenOptions): Promise<SelectedData> {
  return selectInputs(createRuntime(), [inputs].flat(), options);
}

/** As `select`, but gives the runtime, with a dataset for each recording. */
export async function open(
  inputs: Input | readonly Input[],
  options?: Omit<OpenOptions, "from" | "to">,
): Promise<Runtime> {
  return (await select(inputs, options)).runtime;
}
