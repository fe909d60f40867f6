// Reads a file aside, to show what some reading options would make of it.
import { type ByteSource, problemOf } from "@pj/base";
import type { FilePreview } from "@pj/client";
import type { Recording, RecordingOptions, Runtime } from "@pj/runtime";
import { shortened } from "./readings.js";

const SHOWN = { rows: 6, fields: 12, lineBytes: 4096 };
/** A text file that is longer is judged by this much of its start. */
const MOST_TEXT_BYTES = 2 ** 22;
const NEWLINE = 10;

/** The file's first lines, if it is text, and as much of it as a preview needs. */
async function startOf(file: ByteSource, encoding: string | undefined): Promise<[string[], Recording]> {
  const start = await file.read(0, Math.min(file.size, MOST_TEXT_BYTES));
  const head = start.subarray(0, SHOWN.lineBytes);
  if (head.includes(0)) return [[], file];
  let text: string;
  try {
    text = new TextDecoder(encoding).decode(head);
  } catch {
    // The load says what is wrong with the encoding.
    text = new TextDecoder().decode(head);
  }
  const lines = text.trimEnd().split(/\r?\n|\r/, SHOWN.rows);
  const size = start.lastIndexOf(NEWLINE) + 1;
  const isCut = start.length < file.size && size > 0;
  return [lines, isCut ? { name: file.name, size, read: (offset, length) => file.read(offset, length) } : file];
}

/** A refusal is a part of the answer, since the lines of the file help most then. */
export async function previewFile(
  runtime: Runtime,
  recording: Recording,
  options: RecordingOptions,
): Promise<FilePreview> {
  const [lines, start] = "read" in recording ? await startOf(recording, options.textEncoding) : [[], recording];
  const scratch = runtime.createEmpty();
  try {
    const dataset = await scratch.load(start, options);
    const topics = dataset.topics.map(({ name }) => name);
    const series = scratch.listSeries().filter((info) => info.dataset === dataset && info.topic === topics[0]);
    const shown = series.slice(0, SHOWN.fields);
    await scratch.fetch(shown, { signal: options.signal });
    const rows: FilePreview["rows"][number][] = [];
    for (const { time, values } of scratch.rows({ series: shown })) {
      if (rows.push({ time, values: values.map((value) => value && shortened(value)) }) === SHOWN.rows) break;
    }
    const fields = shown.map(({ field: { path, type } }) => ({ path, type }));
    return { lines, topics, fields, rows, warnings: dataset.warnings, failure: undefined };
  } catch (thrown) {
    return { lines, topics: [], fields: [], rows: [], warnings: [], failure: problemOf(thrown, "internal") };
  }
}
