// The serial port plugin, for Node. Its native library loads on first use.
import type { LoadOptions, PluginManifest, Result, StreamSource, StreamView } from "@pj/base";

/** Claims `serial:///dev/ttyUSB0` and `serial://COM3`. */
export const manifest: PluginManifest = { name: "serial", contractVersion: 1, schemes: ["serial"] };

/** Reads a port. It waits for one that is not plugged in, and opens it again whenever it comes back. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./read-port.js")).readPort(() => import("serialport"), url, view, options);
}
