// The records that are no messages: the header, metadata and attachments.
import { type ReportView, type SourceView, unwrap } from "@pj/base";
import type { ByteWindow } from "@pj/format-kit";
import { parseFields, readText, readTextMap } from "./fields.js";
import { PLAIN_METADATA } from "./opcodes.js";

/** The most that is loaded of an attachment: enough for its name and media type. */
const ATTACHMENT_HEADER_BYTES = 16 << 10;

/** Stores what a header record says as metadata, and tells whether it could be read. */
export function readHeader(body: Uint8Array, report: ReportView): boolean {
  const header = parseFields(body, (fields) => ({ profile: readText(fields), library: readText(fields) }));
  for (const [key, value] of Object.entries(header ?? {})) if (value !== "") report.setMetadata(key, value);
  return header !== undefined;
}

/** Stores each entry of a metadata record as `name.key`, and tells whether it could be read. */
export function readMetadata(body: Uint8Array, report: ReportView): boolean {
  const record = parseFields(body, (fields) => ({ name: readText(fields), entries: readTextMap(fields) }));
  for (const [key, value] of record?.entries ?? [])
    report.setMetadata(record!.name === PLAIN_METADATA ? key : `${record!.name}.${key}`, value);
  return record !== undefined;
}

/** Stores an attachment as a lazy object of the topic `_attachments/NAME`, and tells whether it could be read. */
export async function readAttachment(file: ByteWindow, start: number, end: number, view: SourceView): Promise<boolean> {
  const headerEnd = Math.min(end, start + ATTACHMENT_HEADER_BYTES);
  await file.load(start, headerEnd);
  const header = parseFields(
    file.bytes(start, headerEnd),
    (f) => [f.int64(), f.int64(), readText(f), readText(f), f.size64(), start + f.offset] as const,
  );
  if (!header) return false;
  const [time, , name, mediaType, length, dataStart] = header;
  if (dataStart + length > end) return false;
  const topic = `_attachments/${name}`;
  if (view.wantsTopic(topic)) {
    const id = unwrap(view.ensureObjectTopic(topic, { mediaType }));
    unwrap(view.pushLazy(id, time, file.refetcher(dataStart, dataStart + length)));
  }
  return true;
}
