// Reads a file of change events into a topic for each table.
import {
  type ByteSource,
  type LoadOptions,
  OK,
  PjError,
  type Result,
  type SourceView,
  unwrap,
  withoutExtension,
} from "@pj/base";
import { openTopic } from "@pj/format-kit";
import { RecordScanner } from "../file/record-scanner.js";
import { FlatRows } from "../rows/flat-rows.js";
import { RowWriter } from "../rows/row-writer.js";
import { type Envelope, isSameSchema, readEnvelope } from "./envelope.js";
import { skipSpace } from "./members.js";
import { ChangeWriter } from "./change-writer.js";

/** Steps over tombstones, which kcat writes as `NULL`. */
function skipTombstones(text: Uint8Array, start: number, end: number): number {
  const at = skipSpace(text, start);
  const isNull = at + 4 <= end && String.fromCharCode(...text.subarray(at, at + 4)).toLowerCase() === "null";
  return isNull ? at + 4 : start;
}

/** Any other row, such as a change of a schema, goes to the file's own topic, at the time of the event before it. */
export async function readChanges(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const rows = new FlatRows(options);
  const fileTopic = withoutExtension(source.name);
  const tables = new Map<string, { schema: Uint8Array | undefined; writer: ChangeWriter }>();
  let others: RowWriter | undefined;
  let lastTime = 0n;

  const write = ({ topic, schema, members, time }: Envelope): void => {
    lastTime = time;
    if (!view.wantsTopic(topic)) return;
    let table = tables.get(topic);
    if (!table || !isSameSchema(table.schema, schema)) {
      const writer = new ChangeWriter(openTopic(view, topic), topic, schema, options);
      tables.set(topic, (table = { schema: schema && new Uint8Array(schema), writer }));
    }
    try {
      unwrap(table.writer.write(members, time));
    } catch (thrown) {
      if (!(thrown instanceof PjError) || thrown.code !== "bad-message") throw thrown;
      view.warn("bad-message", `${topic}: ${thrown.message}`);
    }
  };
  const take = (text: Uint8Array, start: number, end: number): boolean => {
    const envelope = readEnvelope(text.subarray(start, end));
    if (typeof envelope === "object") write(envelope);
    else if (!envelope && view.wantsTopic(fileTopic))
      unwrap((others ??= new RowWriter(openTopic(view, fileTopic), fileTopic)).write(rows, 0, lastTime));
    return true;
  };
  const scanner = new RecordScanner(rows, (text, start, end) => {
    let at = start;
    for (let next; (next = skipTombstones(text, at, end)) > at;) at = next;
    return at;
  });
  const scanned = await scanner.scan(source, take, (byteCount) => view.progress(byteCount, source.size));
  if (!scanned.ok) return scanned;
  scanner.warn(view);
  view.progress(source.size, source.size);
  return OK;
}
