// Checks plugins, and finds the one for a file, a folder, an encoding, a scheme or an export.
import {
  type ByteSource,
  CONTRACT_VERSION,
  fail,
  OK,
  type Plugin,
  type PluginManifest,
  type Result,
  type TransformDefinition,
} from "@pj/base";

/** How many bytes of a file are compared with each plugin's magic. */
export const MAGIC_BYTES = 64;

const LISTS = ["magic", "extensions", "sharedExtensions", "sidecars", "encodings", "schemes"] as const;

/** The function that each claim in a manifest needs. */
const ROLES = {
  magic: "readFile",
  extensions: "readFile",
  wrapper: "unwrapFile",
  folderMarker: "listFolder",
  encodings: "createParser",
  schemes: "openStream",
  exportFormat: "writeTable",
} as const;

function startsWithAny(firstBytes: Uint8Array, magic: readonly string[] = []): boolean {
  const start = String.fromCharCode(...firstBytes.subarray(0, MAGIC_BYTES));
  return magic.some((bytes) => start.startsWith(bytes));
}

function checkPlugin(plugin: Partial<Plugin> | undefined): Result {
  const manifest: Partial<PluginManifest> | undefined = plugin?.manifest;
  if (!plugin || typeof manifest?.name !== "string") {
    return fail("bad-plugin", "this is not a plugin; it must export a `manifest` with a name and a contractVersion");
  }
  const name = `the plugin "${manifest.name}"`;
  if (manifest.contractVersion !== CONTRACT_VERSION) {
    const versions = `contract version ${manifest.contractVersion}, and this host knows version ${CONTRACT_VERSION}`;
    return fail("unknown-contract", `${name} is written for ${versions}; use a release of it that matches`);
  }
  for (const list of LISTS) {
    const given: unknown = manifest[list] ?? [];
    if (Array.isArray(given) && given.every((item) => typeof item === "string")) continue;
    return fail("bad-plugin", `${name} has a bad manifest; make \`${list}\` an array of strings`);
  }
  for (const [claim, role] of Object.entries(ROLES)) {
    if (manifest[claim as keyof typeof ROLES] === undefined || typeof plugin[role] === "function") continue;
    if (role === "listFolder" && typeof plugin.readFolder === "function") continue;
    if (role === "writeTable" && typeof plugin.writeMessages === "function") continue;
    return fail("bad-plugin", `${name} lists \`${claim}\` in its manifest; export \`${role}\` too`);
  }
  return OK;
}

/** The plugins that a host can choose from. Where two claim the same input, the one added later wins. */
export class PluginRegistry {
  readonly #plugins: Plugin[] = [];

  /** Adds a plugin, after checking it, as it may come from anywhere. */
  add(plugin: Plugin): Result {
    const checked = checkPlugin(plugin);
    if (checked.ok) this.#plugins.unshift(plugin);
    return checked;
  }

  /** In the order that they were added. */
  list(): Plugin[] {
    return this.#plugins.toReversed();
  }

  /** Chooses by a file's first bytes, then by its extension in any letter case, and then by asking the plugins. */
  forFile(name: string, firstBytes: Uint8Array): Plugin | undefined {
    const inner = this.unwrappedName(name).toLowerCase();
    return (
      this.#find(({ magic }) => startsWithAny(firstBytes, magic)) ??
      this.#sharing(name).find((plugin) => plugin.claimsFile?.(firstBytes.subarray(0, MAGIC_BYTES))) ??
      this.#find(({ extensions }) => extensions?.some((extension) => inner.endsWith(extension))) ??
      this.#plugins.find((plugin) => plugin.claimsFile?.(firstBytes.subarray(0, MAGIC_BYTES)))
    );
  }

  /** The plugin that gives the file inside one that starts so. */
  forWrapper(firstBytes: Uint8Array): Plugin | undefined {
    return this.#find(({ wrapper }) => startsWithAny(firstBytes, wrapper?.magic));
  }

  /** A file's name without the suffix of a wrapper: `run.csv` for `run.csv.gz`. */
  unwrappedName(name: string): string {
    const suffixes = this.#plugins.flatMap(({ manifest }) => manifest.wrapper?.suffixes ?? []);
    const suffix = suffixes.find((each) => name.toLowerCase().endsWith(each));
    return suffix ? name.slice(0, -suffix.length) : name;
  }

  /** The plugin for a file that was found in a folder. The file is read only if its extension is a shared one. */
  async forListedFile(name: string, open: () => Promise<ByteSource>): Promise<Plugin | undefined> {
    const [byName, sharing] = [this.forFile(name, new Uint8Array()), this.#sharing(name)];
    if (byName || sharing.length === 0) return byName;
    const file = await open();
    const byContent = this.forFile(name, await file.read(0, Math.min(file.size, MAGIC_BYTES)));
    return sharing.find((plugin) => plugin === byContent);
  }

  /** Chooses by a marker among a folder's files, and then by asking the plugins. */
  forFolder(files: readonly string[], name = ""): Plugin | undefined {
    return (
      this.#find(({ folderMarker }) => folderMarker !== undefined && files.includes(folderMarker)) ??
      this.#plugins.find((plugin) => plugin.claimsFolder?.({ name, files }))
    );
  }

  /** Whether a file is read with another of `files`, and so is no recording of its own. */
  isSidecar(name: string, files: readonly string[]): boolean {
    const suffixes = this.#plugins.flatMap(({ manifest }) => manifest.sidecars ?? []);
    return suffixes.some((suffix) => name.endsWith(suffix) && files.includes(name.slice(0, -suffix.length)));
  }

  /** The plugin that parses messages of an encoding, such as `cdr`. */
  forEncoding(encoding: string): Plugin | undefined {
    return this.#find(({ encodings }) => encodings?.includes(encoding));
  }

  /** The plugin that connects to the URLs of a scheme, such as `mqtt`. */
  forScheme(scheme: string): Plugin | undefined {
    return this.#find(({ schemes }) => schemes?.includes(scheme));
  }

  /** The plugin that writes a format, such as `csv`. */
  forExport(format: string): Plugin | undefined {
    return this.#find(({ exportFormat }) => exportFormat === format);
  }

  /** Every plugin's transforms, in the order that they were added. */
  transforms(): TransformDefinition[] {
    return this.list().flatMap((plugin) => plugin.transforms ?? []);
  }

  #sharing(name: string): Plugin[] {
    const isShared = (extension: string): boolean => this.unwrappedName(name).toLowerCase().endsWith(extension);
    return this.#plugins.filter(({ manifest }) => manifest.sharedExtensions?.some(isShared));
  }

  #find(claims: (manifest: PluginManifest) => boolean | undefined): Plugin | undefined {
    return this.#plugins.find(({ manifest }) => claims(manifest));
  }
}
