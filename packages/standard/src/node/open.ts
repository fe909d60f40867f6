// Opens inputs in a new runtime that has all of our plugins, Node's too.
import type { Input, OpenOptions } from "@pj/inputs";
import { exportInputsToFolder, type FolderExportOptions, selectInputs } from "@pj/inputs/node";
import type { Runtime, SelectedData } from "@pj/runtime";
import { createRuntime } from "./create-runtime.js";

/** Opens one input or several, and gives the series and the range that the options ask for. A string is a path or a URL. */
export function select(inputs: Input | readonly Input[], options?: OpenOptions): Promise<SelectedData> {
  return selectInputs(createRuntime(), [inputs].flat(), options);
}

/** Writes a file for each topic of some inputs into a folder, and gives their names. */
export function exportToFolder(
  inputs: Input | readonly Input[],
  folder: string,
  options?: FolderExportOptions,
): Promise<string[]> {
  return exportInputsToFolder(createRuntime(), [inputs].flat(), folder, options);
}

/** As `select`, but gives the runtime, with a dataset for each recording. */
export async function open(
  inputs: Input | readonly Input[],
  options?: Omit<OpenOptions, "from" | "to">,
): Promise<Runtime> {
  return (await select(inputs, options)).runtime;
}
