import { bytesSource, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { readFile } from "../src/index.js";

/** A file named `log.csv`, of text or bytes. */
export function csvFile(content, name = "log.csv") {
  return bytesSource(name, typeof content === "string" ? new TextEncoder().encode(content) : content);
}

/** What a host was given, in the shapes that tests compare. */
export function summarize(host) {
  const rows = host.rows("log");
  return {
    times: rows.map((row) => row.time),
    fields: rows.map((row) => row.fields),
    types: host.types("log"),
    codes: host.warnings.map((warning) => warning.code),
    warnings: host.warnings,
    metadata: Object.fromEntries(host.metadata),
  };
}

/** Reads a file, and throws if that fails. */
export async function load(content, options = {}) {
  const host = new RecordingHost();
  unwrap(await readFile(csvFile(content), host, options));
  return summarize(host);
}
