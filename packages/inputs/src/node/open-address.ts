// Opens what an address names, on disk or on the web.
import type { ByteSource, FolderSource } from "@pj/base";
import { pathSource } from "@pj/files";
import { httpSource } from "@pj/http";

/** Whether an address is an `http(s)://` URL. */
export function isHttp(address: string): boolean {
  return /^https?:\/\//i.test(address);
}

/** Opens an `http(s)://` URL, a file or a folder. */
export function openAddress(address: string, signal?: AbortSignal): Promise<ByteSource | FolderSource> {
  return isHttp(address) ? httpSource(address, signal) : pathSource(address);
}
