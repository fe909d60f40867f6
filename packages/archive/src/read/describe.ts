// Describes an archived recording without reading its rows.
import type { FieldSpec, Range, Timestamp, Value, Warning } from "@pj/base";
import { combine, NO_STATISTICS, type Statistics } from "../format/statistics.js";
import type { Catalog } from "./catalog.js";
import type { ArchivedTopic, GroupTable } from "./group-table.js";
import { Memo } from "./memo.js";
import type { ObjectTopicDescription } from "./objects.js";

/** A field of an archived recording. `min` and `max` are over finite values, and absent for text. */
export interface FieldDescription extends FieldSpec {
  /** How many values are not null. */
  readonly count: number;
  readonly min?: number | bigint;
  readonly max?: number | bigint;
}

/** A topic of an archived recording. */
export interface TopicDescription {
  readonly name: string;
  readonly rowCount: number;
  readonly timeRange: Range<Timestamp> | undefined;
  readonly fields: readonly FieldDescription[];
}

/** What the catalog says about a recording. */
export interface RecordingDescription {
  /** What the described topics take in the archive. */
  readonly storedBytes: number;
  readonly metadata: ReadonlyMap<string, Value>;
  /** Those that it had when it was packed. */
  readonly warnings: readonly Warning[];
  readonly topics: readonly TopicDescription[];
  readonly objectTopics: readonly ObjectTopicDescription[];
}

async function readStatistics(groups: GroupTable): Promise<Statistics[][]> {
  await groups.fetchAll();
  return Promise.all(groups.schema.fields.map((_, field) => groups.statistics(field)));
}

function describeTopic({ name, table, groups }: ArchivedTopic, statistics: Statistics[][]): TopicDescription {
  const rows = groups.reduce((sum, { rowCount }) => sum + rowCount, 0);
  const fields = table.schema.fields.map(({ path, type, unit }, field) => {
    const { min, max, nulls } = groups.map(({ index }) => statistics[field]![index]!).reduce(combine, NO_STATISTICS);
    const isNumeric = min !== undefined && typeof min !== "string" && typeof max !== "string";
    return { path, type, ...(unit && { unit }), count: rows - nulls, ...(isNumeric && { min, max }) };
  });
  const timeRange = groups[0] && { min: groups[0].tMin, max: groups.at(-1)!.tMax };
  return { name, rowCount: rows, timeRange, fields };
}

/** Describes recordings from the catalog alone. */
export class Describer {
  readonly #catalog: Catalog;
  readonly #statistics = new Memo<GroupTable, Statistics[][]>();

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  async describe(id: number, wantsTopic: (name: string) => boolean): Promise<RecordingDescription> {
    const contents = await this.#catalog.contents(id, wantsTopic);
    const topics: TopicDescription[] = [];
    let storedBytes = 0;
    for (const topic of contents.topics) {
      topics.push(describeTopic(topic, await this.#statistics.get(topic.table, () => readStatistics(topic.table))));
      for (const group of topic.groups) storedBytes += (await topic.table.place("group", group)).byteLength;
    }
    const objectTopics = (await this.#catalog.objectsOf(id, wantsTopic)).map(({ description }) => description);
    for (const objects of objectTopics) storedBytes += objects.storedBytes;
    const metadata = await this.#catalog.metadataOf(id);
    return { storedBytes, metadata, warnings: contents.warnings, topics, objectTopics };
  }
}
