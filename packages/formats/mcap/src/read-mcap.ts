// Reads an MCAP file: its summary if it has one, and then its records in order.
import { type ByteSource, fail, OK, type Result, type SourceView } from "@pj/base";
import { readRecords } from "@pj/format-kit";
import { unpackFile } from "@pj/format-kit/container";
import { Channels } from "./channels.js";
import { McapRecords } from "./mcap-records.js";
import { MAGIC } from "./opcodes.js";
import { isMagic, readSummary } from "./summary.js";

/** Reads a file from its start. The summary only spares work, and stands in for definitions that are damaged. */
export async function readMcap(file: ByteSource, view: SourceView): Promise<Result> {
  const unpacked = await unpackFile(file, view);
  if (!unpacked.ok) return unpacked;
  const source = unpacked.value;
  if (source.size === 0) return fail("empty-file", "the file is empty");
  if (!isMagic(await source.read(0, Math.min(source.size, MAGIC.length)))) {
    return fail("unknown-format", "it is not an MCAP file: it does not start with the magic bytes of version 0");
  }
  const channels = new Channels(view);
  const summary = await readSummary(source, channels, view);
  const range = { start: MAGIC.length, end: summary?.start ?? source.size, skips: summary?.skips };
  const records = new McapRecords(view, channels);
  const read = await readRecords(source, view, records, range);
  if (!read.ok || records.isCutOff) return read;
  if (!summary) {
    view.warn("truncated", `the file ends at byte ${source.size}, with no footer; all before that was read`);
  } else if (summary.skips.size === 0 && records.messageCount < (summary.messageCount ?? 0)) {
    const counts = `${records.messageCount} of the ${summary.messageCount} messages`;
    view.warn("corrupt", `only ${counts} that the summary at byte ${summary.start} counts were found`);
  }
  return OK;
}
