// DBC files are handed in like recordings, and are then used to read them.
import type { ByteSource } from "./byte-source.js";
import type { DbcFile } from "./plugin/load-options.js";
import { PjError } from "./result.js";

/** The largest that are published, such as J1939's, have a tenth of this. */
const MOST_BYTES = 64 << 20;

/** Whether a file's name, path or URL is that of a DBC file. */
export function isDbcName(name: string): boolean {
  return /\.dbc$/i.test(/^https?:/i.test(name) ? name.split(/[?#]/, 1)[0]! : name);
}

/** Reads a file for the option `dbc`. Throws for one that plainly is none, or has over 64 MiB. */
export async function readDbcFile(source: ByteSource): Promise<DbcFile> {
  const { name, size } = source;
  if (size > MOST_BYTES) throw new PjError("limit", `${name} is over the limit of 64 MiB for a DBC file`);
  const data = await source.read(0, size);
  // Zeros are passed over, so that this holds in UTF-16 too.
  if (!/\b(?:VERSION|BU_|BO_)\b/.test(new TextDecoder().decode(data.filter((byte) => byte !== 0))))
    throw new PjError("bad-argument", `${name} is no DBC file; those have lines such as "BO_ 256 Name: 8"`);
  return { name, data };
}
