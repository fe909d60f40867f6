/** Random access to the bytes of one file, wherever it lies. */
export interface ByteSource {
  /** The file's name, without its folder. */
  readonly name: string;
  readonly size: number;
  /**
   * Gives `byteLength` bytes, or fewer only at the end of the file, and rejects if they cannot be had. The bytes never
   * change afterwards, and the caller must not change them. A caller may hand back what an earlier read gave as `spare`,
   * once nothing refers to it. A source that made that array for the one read may then fill it again.
   */
  read(byteOffset: number, byteLength: number, spare?: Uint8Array): Promise<Uint8Array>;
  /** Opens the file beside this one whose name is this one's plus a suffix, such as `-wal`, if there is one. */
  readonly openSidecar?: ((suffix: string) => Promise<ByteSource | undefined>) | undefined;
  /** Rejects if the file no longer has the bytes that it had when it was opened. For a source whose reads cannot tell. */
  readonly checkUnchanged?: (() => Promise<void>) | undefined;
}

/** The files of one folder, for formats that split a recording over several. */
export interface FolderSource {
  readonly name: string;
  /** The names of the files directly in the folder. */
  readonly files: readonly string[];
  /** Takes one of `files`, and rejects if that cannot be read. */
  open(file: string): Promise<ByteSource>;
}

/** A source over bytes that are already in memory. They are not copied. */
export function bytesSource(name: string, bytes: Uint8Array): ByteSource {
  return {
    name,
    size: bytes.length,
    read: (byteOffset, byteLength) => Promise.resolve(bytes.subarray(byteOffset, byteOffset + byteLength)),
  };
}

/** A source over a `Blob`, such as a file dropped on a page. */
export function blobSource(name: string, blob: Blob): ByteSource {
  return {
    name,
    size: blob.size,
    read: async (byteOffset, byteLength) =>
      new Uint8Array(await blob.slice(byteOffset, byteOffset + byteLength).arrayBuffer()),
  };
}
