// The plugin for `-`: standard input, until its end.
import {
  CONTRACT_VERSION,
  fail,
  type LoadOptions,
  messageOf,
  OK,
  ok,
  type PluginManifest,
  type Result,
  type StreamSource,
  type StreamView,
} from "@pj/base";

/** Takes `stdin://`, for which a runtime also takes `-`. */
export const manifest: PluginManifest = { name: "stdin", contractVersion: CONTRACT_VERSION, schemes: ["stdin"] };

/** Starts reading standard input, no faster than the host takes it, and unpacks it if it is compressed. */
export async function openStream(_url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  const { unpackStream } = await import("@pj/format-kit/container");
  const input = process.stdin;
  let isClosed = false;
  const ended = view.deliverBytes({ topic: "stdin", encoding: options.encoding ?? "json" }, unpackStream(input)).then(
    () => OK,
    (thrown: unknown) => (isClosed ? OK : fail("read-failed", `standard input cannot be read: ${messageOf(thrown)}`)),
  );
  async function close(): Promise<void> {
    isClosed = true;
    input.destroy();
    await ended;
  }
  return ok({ ended, close });
}
