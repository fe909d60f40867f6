// The plugin for files that are compressed as a whole. Its decoders load on first use.
import type { ByteSource, PluginManifest, Result, SourceView } from "@pj/base";

/** Claims gzip and zstd, whatever is inside. */
export const manifest: PluginManifest = {
  name: "compressed",
  contractVersion: 1,
  wrapper: {
    magic: ["\x1f\x8b\x08", "\x28\xb5\x2f\xfd", "\x50\x2a\x4d\x18"],
    suffixes: [".gz", ".gzip", ".zst", ".zstd"],
  },
};

/** Gives the file inside, which is decoded as it is read. */
export async function unwrapFile(source: ByteSource, view: SourceView): Promise<Result<ByteSource>> {
  return (await import("@pj/format-kit/container")).unpackFile(source, view);
}
