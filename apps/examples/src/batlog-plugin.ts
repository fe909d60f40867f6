// Reads a battery logger's file: "BAT1", then records of 13 bytes, little-endian:
// A5 5A, milliseconds since boot (uint32), volts (float32), milliamps (int16), and the sum of those 12 bytes (uint8).
import { type ByteSource, OK, type PluginManifest, type Result, type SourceView, unwrap } from "@pj/base";
import { type ByteWindow, openTopic, readRecords, type RecordFormat } from "@pj/format-kit";

const MAGIC = "BAT1";
const RECORD_BYTES = 13;

export const manifest: PluginManifest = { name: "batlog", contractVersion: 1, magic: [MAGIC] };

function isRecord(file: ByteWindow, at: number): boolean {
  if (file.uint16(at) !== 0x5aa5) return false;
  return file.uint8(at + 12) === file.bytes(at, at + 12).reduce((sum, byte) => (sum + byte) & 0xff);
}

export async function readFile(source: ByteSource, view: SourceView): Promise<Result> {
  if (!view.wantsTopic("battery")) return OK;
  view.expectRestarts?.(); // The clock wraps after 49 days, and starts again at each boot.
  const topic = openTopic(view, "battery");
  const fields = [unwrap(topic.ensureField("volts", "float32")), unwrap(topic.ensureField("milliamps", "int16"))];
  const format: RecordFormat = {
    headerBytes: RECORD_BYTES,
    endOf: (file, at) => (isRecord(file, at) ? at + RECORD_BYTES : undefined),
    isVerified: () => true, // By its sum.
    take(file, at, end) {
      const record = file.cursor(at + 2, end);
      const time = BigInt(record.uint32()) * 1_000_000n;
      unwrap(topic.appendBoundRecord(time, fields, [record.float32(), record.int16()]));
    },
  };
  return readRecords(source, view, format, { start: MAGIC.length });
}
