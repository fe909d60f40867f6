// Keeps the rows of a derived series when its node has to go.
import { type TopicId, unwrap } from "@pj/base";
import type { Stores } from "../stores.js";

/** Takes a snapshot of a derived topic. Once its node is gone, the function that it gives makes it a plain topic. */
export function keepOutput({ engine, reader }: Stores, source: TopicId): () => TopicId {
  const { dataset, name, fields } = unwrap(reader.getMetadata(source));
  const rows = unwrap(reader.rangeQuery(source));
  return () => {
    const writer = engine.createWriter();
    const topic = unwrap(engine.createTopic(dataset, { name }));
    const copies = fields.map(({ path, type }) => unwrap(engine.createTopicField(topic, { path, type })));
    rows.forEachChunk((run) => {
      const columns = fields.map((field, i) => ({ field: copies[i]!, ...run.column(field) }));
      unwrap(writer.appendColumns(topic, run.times(), columns));
    });
    unwrap(engine.commitChunks(writer.flushAll()));
    unwrap(engine.sealDataset(dataset));
    return topic;
  };
}
