import { bytesSource } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { readFile } from "../src/index.js";

/** Reads a file into a recording host, and counts the bytes that it fetches. */
export async function load(bytes, wantsTopic, log) {
  const host = new RecordingHost({ wantsTopic });
  let bytesRead = 0;
  const read = async (at, length) => {
    if (at < 0 || length > bytes.length) throw new Error(`a read of ${length} bytes at ${at}`);
    bytesRead += length;
    return bytes.subarray(at, at + length);
  };
  const openSidecar = async (suffix) => log && bytesSource(`test${suffix}`, log);
  const result = await readFile({ name: "test", size: bytes.length, read, openSidecar }, host);
  return { host, result, bytesRead, codes: [...new Set(host.warnings.map(({ code }) => code))] };
}
