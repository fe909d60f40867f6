// Explains the failure of a WebAssembly codec to start.
import { messageOf, PjError } from "@pj/base";

/** Starts a codec that is WebAssembly, and throws `unsupported` where that may not run. */
export function startWasm<T>(codec: string, start: () => T): T {
  try {
    return start();
  } catch (thrown) {
    const remedy = "allow 'wasm-unsafe-eval' in the page's content security policy";
    throw new PjError(
      "unsupported",
      `${codec} needs WebAssembly, which cannot start (${messageOf(thrown)}); ${remedy}`,
    );
  }
}
