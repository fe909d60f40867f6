// The calls of `@pj/inputs` for Node, where a string may also be a path.
import * as anywhere from "../index.js";
import { findRecordings } from "./find-recordings.js";

export { checkOutput } from "./check-output.js";
export { exportInputsToFolder, type FolderExportOptions } from "./export-folder.js";
export { findRecordings } from "./find-recordings.js";
export { listRecordings } from "./list-recordings.js";
export { loadPlugins, readDbc, readScript } from "./load-plugins.js";
export { isHttp, openAddress } from "./open-address.js";

/** The option `dbc`, with each input added whose name ends in `.dbc`. */
export const findDbc: typeof anywhere.findDbc = (runtime, inputs, options) =>
  anywhere.findDbc(runtime, inputs, { find: findRecordings, ...options });

/** Finds what each input stands for, and so fails on a missing one before any has been read. */
export const findInputs: typeof anywhere.findInputs = (runtime, inputs, options) =>
  anywhere.findInputs(runtime, inputs, { find: findRecordings, ...options });

/** Loads and captures inputs into a runtime, and selects from them. */
export const selectInputs: typeof anywhere.selectInputs = (runtime, inputs, options) =>
  anywhere.selectInputs(runtime, inputs, { find: findRecordings, ...options });

/** Describes inputs, and loads them only if their archives' catalogs cannot tell. */
export const describeInputs: typeof anywhere.describeInputs = (runtime, inputs, options) =>
  anywhere.describeInputs(runtime, inputs, { find: findRecordings, ...options });
