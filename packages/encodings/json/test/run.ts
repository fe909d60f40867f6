import { bytesSource, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { createParser, readFile } from "../src/index.js";

const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);

function outcome(host) {
  const rows = host.rows("log");
  const codes = host.warnings.map((warning) => warning.code);
  return { host, codes, times: rows.map((row) => row.time), fields: rows.map((row) => row.fields) };
}

/** Reads a file named `log.jsonl`, and throws if that fails. */
export async function load(content, options = {}) {
  const host = new RecordingHost();
  unwrap(await readFile(bytesSource("log.jsonl", bytesOf(content)), host, options));
  return outcome(host);
}

/** Parses messages that arrive at 100, 101, … ns. `failures` has the code of each that was refused. */
export async function parse(encoding, payloads, options = {}) {
  const host = new RecordingHost();
  const parser = unwrap(await createParser({ topic: "log", encoding }, host.parserView("log"), options));
  const results = payloads.map((payload, i) =>
    parser.parse({ time: BigInt(100 + i), publishTime: 7n, payload: bytesOf(payload) }),
  );
  return { ...outcome(host), failures: results.flatMap((result) => (result.ok ? [] : [result.error.code])) };
}
