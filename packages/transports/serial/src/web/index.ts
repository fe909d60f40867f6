// The serial port plugin for browsers that have Web Serial. It runs in a page or in a worker.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

export { choosePort, hasWebSerial } from "./ports.js";

/** Claims the URLs that `choosePort` gives, such as `serial://usb-2341-0043`. */
export const manifest: PluginManifest = { name: "serial", contractVersion: 1, schemes: ["serial"] };

/** Reads a port that the user has granted. It waits for one that is not plugged in, and opens it whenever it comes back. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./read-web-port.js")).readWebPort(url, view, options);
}
