// Reads the table `messages` of a ROS 2 bag.
import { type ByteSource, OK, type PayloadFetcher, PjError, type Result, type SourceView } from "@pj/base";
import { failureOf } from "@pj/format-kit";
import { checkMessageSize } from "@pj/format-kit/container";
import { Database } from "../sqlite/database.js";
import { type Layout, Pages, readLayout } from "../sqlite/pages.js";
import { Row } from "../sqlite/row.js";
import { withWriteAheadLog } from "../sqlite/wal-overlay.js";
import { readTopics } from "./read-topics.js";

/** Reads the messages of a ROS 2 bag in SQLite, in the order in which they were written. */
export function readDb3(source: ByteSource, view: SourceView): Promise<Result> {
  return withWriteAheadLog(source, view)
    .then((whole) => readMessages(whole, view))
    .then(() => OK, failureOf);
}

async function readMessages(source: ByteSource, view: SourceView): Promise<void> {
  const layout = await readLayout(source);
  const database = new Database(layout, view);
  const tables = await database.readTables();
  const [topics, messages] = [tables.get("topics"), tables.get("messages")];
  const columns = ["topic_id", "timestamp", "data"].map((name) => messages?.columns.indexOf(name) ?? -1);
  if (!topics || !messages || columns.includes(-1)) {
    if (database.hasLostPages) throw new PjError("corrupt", "the database's list of tables is cut off or damaged");
    throw new PjError(
      "unsupported",
      'the database is no ROS 2 bag: it lacks the tables "topics" and "messages" of one',
    );
  }
  const [topicColumn, timeColumn, dataColumn] = columns as [number, number, number];
  const feeds = await readTopics(database, topics, tables.get("message_definitions"), view);
  let furthestPage = 0;

  async function pushAll(leaves: AsyncIterable<Row[]>, areStrays: boolean): Promise<void> {
    for await (const rows of leaves) {
      furthestPage = Math.max(furthestPage, rows[0]?.page ?? 0);
      view.progress(furthestPage * layout.pageBytes, source.size);
      for (const row of rows) {
        const feed = feeds.get(Number(row.integer(topicColumn)));
        if (feed?.isWanted === false) continue;
        const time = row.integer(timeColumn);
        if (!feed || time === undefined || !row.hasBytes(dataColumn)) {
          if (!areStrays) database.warnDamaged(row.page);
          continue;
        }
        checkMessageSize(row.recordBytes);
        if (!row.isLoaded && !(await database.load(row))) continue;
        const refetch = refetcher(layout, row.page, row.cellOffset, dataColumn);
        const pushed = feed.push({ time, payload: row.bytes(dataColumn), refetch });
        if (pushed !== true) await pushed;
      }
    }
  }

  await pushAll(database.leaves(messages.rootPage), false);
  // The loss of one inner page hides hundreds of sound ones.
  if (database.hasLostPages) await pushAll(database.strayLeaves(), true);
  if (layout.isCutOff)
    view.warn("truncated", `the database ends early, at byte ${source.size}; its whole rows were read`);
  view.progress(source.size, source.size);
}

function refetcher(layout: Layout, page: number, cellOffset: number, column: number): PayloadFetcher {
  return async () => {
    const pages = new Pages(layout);
    const row = new Row(layout, (await pages.read(page))!, page, cellOffset);
    if (row.isSound && (await row.load(pages))) return row.bytes(column);
    throw new PjError("corrupt", `${layout.source.name} has changed since it was loaded; load it again`);
  };
}
