// A plugin: a manifest of what it claims, and a function for each kind of work.
import type { ByteSource, FolderSource } from "../byte-source.js";
import type { FieldSpec } from "../field.js";
import type { Result } from "../result.js";
import type { Table, TableWriter } from "../table.js";
import type { Framer, FramerView } from "./framer.js";
import type { LoadOptions } from "./load-options.js";
import type { MessageFile } from "./message-file.js";
import type { Channel, MessageParser, ParserOptions, ParserView } from "./parser.js";
import type { SourceView, StreamSource, StreamView } from "./source.js";
import type { ToolboxView } from "./toolbox.js";
import type { TransformDefinition } from "./transform.js";

/** The version of the plugin contracts in this package. */
export const CONTRACT_VERSION = 1;

/** What a plugin is and which input it takes. */
export interface PluginManifest {
  readonly name: string;
  /** The `CONTRACT_VERSION` that it was written for. */
  readonly contractVersion: number;
  /** Files that start with one of these go to `readFile`. Each character stands for one byte. */
  readonly magic?: readonly string[];
  /** So do files that no magic claims and that end in one of these, in lower case with the dot: `.csv`. */
  readonly extensions?: readonly string[];
  /** Extensions that other formats have too, such as `.log`. Such a file is taken only if `magic` or `claimsFile` fits it. */
  readonly sharedExtensions?: readonly string[];
  /** Files named as a recording plus one of these belong to it. `readFile` is handed even an empty file that has one. */
  readonly sidecars?: readonly string[];
  /** Files that start with such a magic go to `unwrapFile`. The file inside is named without such a suffix: `.gz`. */
  readonly wrapper?: { readonly magic: readonly string[]; readonly suffixes: readonly string[] };
  /** Folders that hold a file of this name go to `readFolder`, or else to `listFolder`. */
  readonly folderMarker?: string;
  /** Channels in these encodings go to `createParser`. */
  readonly encodings?: readonly string[];
  /** URLs with these schemes, such as `udp`, go to `openStream`. */
  readonly schemes?: readonly string[];
  /** The format that `writeTable` or `writeMessages` writes, such as `parquet`. */
  readonly exportFormat?: string;
}

/**
 * An ES module with a manifest, and the functions for the roles that it plays. A function that needs heavy code imports
 * it when first called, so that listing a plugin costs little. The host catches whatever a plugin throws.
 */
export interface Plugin {
  readonly manifest: PluginManifest;
  /** Reads one file. Damage gives a warning and all that can be read; a failure means that the file is of no use. */
  readonly readFile?: (source: ByteSource, view: SourceView, options: LoadOptions) => Promise<Result>;
  /** Gives the file inside another, for whichever plugin claims that. It is asked again for each lazy fetch. */
  readonly unwrapFile?: (source: ByteSource, view: SourceView) => Promise<Result<ByteSource>>;
  /** Whether a file that no magic or extension claims is in this format, by up to 64 of its first bytes. */
  readonly claimsFile?: (firstBytes: Uint8Array) => boolean;
  /** Whether a folder that lacks the `folderMarker` is one recording all the same, as when its recorder crashed. */
  readonly claimsFolder?: (folder: Pick<FolderSource, "name" | "files">) => boolean;
  /** Names the files of a folder that make up its one recording, in order. */
  readonly listFolder?: (folder: FolderSource, view: SourceView) => Promise<Result<string[]>>;
  /** Reads a folder whose files make sense only together. Damage and failure are as for `readFile`. */
  readonly readFolder?: (folder: FolderSource, view: SourceView, options: LoadOptions) => Promise<Result>;
  readonly createParser?: (
    channel: Channel,
    view: ParserView,
    options: ParserOptions,
  ) => Promise<Result<MessageParser>>;
  /** For an encoding that finds its own messages in a stream of bytes, or gives them topics or schemas of their own. */
  readonly createFramer?: (view: FramerView, options: LoadOptions) => Promise<Result<Framer>>;
  /** Resolves once the source is listening, or has begun to connect. */
  readonly openStream?: (url: string, view: StreamView, options: LoadOptions) => Promise<Result<StreamSource>>;
  /** Gives the bytes of a file that holds the table, piece by piece. The caller may keep the pieces. */
  readonly writeTable?: (table: Table) => AsyncIterable<Uint8Array>;
  /** The same format, a batch at a time. With it, a live source or a recording larger than memory is written as it is read. */
  readonly createTableWriter?: (fields: readonly FieldSpec[]) => Promise<TableWriter>;
  /** In place of `writeTable`, for a format that stores encoded messages. */
  readonly writeMessages?: (file: MessageFile) => AsyncIterable<Uint8Array>;
  readonly runToolbox?: (view: ToolboxView) => Result | Promise<Result>;
  readonly transforms?: readonly TransformDefinition[];
}
