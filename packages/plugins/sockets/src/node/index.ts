import {
  CONTRACT_VERSION,
  type LoadOptions,
  type PluginManifest,
  type Result,
  type StreamSource,
  type StreamView,
} from "@pj/base";

/** Claims UDP. */
export const manifest: PluginManifest = { name: "sockets", contractVersion: CONTRACT_VERSION, schemes: ["udp"] };

/** Listens as the URL says. */
export async function openStream(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  return (await import("./udp.js")).listenUdp(url, view, options);
}
