// The runtime with every ability.
import { expressions, largeExports, liveSources } from "./abilities.js";
import { BareRuntime } from "./bare-runtime.js";
import type { RuntimeOptions } from "./runtime-options.js";

/** Holds datasets and the series derived from them. Whatever fails throws a `PjError`, and loses nothing. */
export class Runtime extends BareRuntime {
  constructor(options: RuntimeOptions = {}) {
    super({ ...options, abilities: [expressions, liveSources, largeExports] });
  }
}
