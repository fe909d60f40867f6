// Reads a file of JSON rows into a topic.
import {
  type ByteSource,
  type LoadOptions,
  OK,
  type Result,
  type SourceView,
  unwrap,
  withoutExtension,
} from "@pj/base";
import { openTopic } from "@pj/format-kit";
import { holdsChanges } from "../changes/envelope.js";
import { FlatRows } from "../rows/flat-rows.js";
import { RowWriter } from "../rows/row-writer.js";
import { EXPORT_PREFIX, findExportTopic, restoreNumbers } from "./exported-rows.js";
import { FileClock, sampleColumns } from "./file-clock.js";
import { RecordScanner, type RecordTaker } from "./record-scanner.js";
import { RowRun } from "./row-run.js";

/** Reads a file of JSON rows. Its first rows are looked at ahead, to find the time; then each is written as it is read. */
export async function readJsonFile(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  const rows = new FlatRows(options);
  const columns = await sampleColumns(source, rows);
  if (!columns.ok) return columns;
  if (holdsChanges(columns.value)) return (await import("../changes/read-file.js")).readChanges(source, view, options);
  const fileTopic = withoutExtension(source.name);
  const topicKey = findExportTopic(columns.value);
  if (!topicKey && !view.wantsTopic(fileTopic)) return OK;
  const clock = FileClock.create(rows, columns.value, topicKey ? { timeUnit: "ns" } : options, view);
  if (!clock.ok) return clock;
  const learnt = await clock.value.learn(source);
  if (!learnt.ok) return learnt;

  view.expectRestarts?.();
  const writers = new Map<string, RowWriter | undefined>();
  // An export has the rows of its topics mixed.
  let run: RowRun | undefined;
  const take: RecordTaker = (text, start, end) => {
    run?.end();
    const time = clock.value.next(text);
    if (time === undefined) return true;
    const name = topicKey ? String(rows.values[rows.indexOf(0, topicKey)] ?? fileTopic) : fileTopic;
    if (!writers.has(name)) {
      const topic = view.wantsTopic(name) ? openTopic(view, name) : undefined;
      writers.set(name, topic && new RowWriter(topic, name, topicKey ? EXPORT_PREFIX : ""));
      if (topic && !topicKey) run = new RowRun(topic, clock.value);
    }
    if (topicKey) restoreNumbers(rows);
    const skipped = topicKey ? [...clock.value.timeKeys, topicKey] : clock.value.timeKeys;
    unwrap(writers.get(name)?.write(rows, 0, time, skipped) ?? OK);
    rows.warn(view);
    run?.begin(rows, writers.get(name)!, text, start, end);
    return true;
  };
  const scanner = new RecordScanner(rows, (text, start, end) => run?.read(text, start, end) ?? start);
  const scanned = await scanner.scan(source, take, (byteCount) => view.progress(byteCount, source.size));
  run?.end();
  if (!scanned.ok) return scanned;
  scanner.warn(view);
  view.progress(source.size, source.size);
  return clock.value.finish(view);
}
