/** The time domains, datasets and topics of one engine, and the rules for creating them. */
import {
  type ChunkId,
  type DatasetId,
  DEFAULT_ARRAY_LIMIT,
  fail,
  IdSequence,
  LIMITS,
  OK,
  ok,
  type Result,
  type SchemaId,
  type TimeDomainId,
  type TopicId,
} from "@pj/base";
import { MAX_CHUNK_ROWS } from "../kernels/kernels.js";
import { schemaFields } from "../schema/schema-fields.js";
import { type Schema, SchemaTable } from "../schema/type-registry.js";
import { DEFAULT_MAX_CHUNK_ROWS } from "../store/chunk-size.js";
import { IdTable } from "./id-table.js";
import { Topic, type TopicContext } from "./topic.js";

/** A clock that datasets share. Display time is stored time minus the offset; stored time never changes. */
export interface TimeDomain {
  readonly id: TimeDomainId;
  readonly name: string;
  readonly displayOffsetNs: bigint;
}

/** One file or connection. */
export interface DatasetInfo {
  readonly id: DatasetId;
  readonly name: string;
  readonly timeDomain: TimeDomainId;
}

/** How to create a time domain. */
export interface TimeDomainOptions {
  readonly name: string;
  /** A free id to use in place of the next one. */
  readonly id?: TimeDomainId | undefined;
}

/** How to create a dataset. */
export interface DatasetOptions {
  readonly name: string;
  /** A free id to use in place of the next one. */
  readonly id?: DatasetId | undefined;
  /** Default: a new domain with the dataset's name. */
  readonly timeDomain?: TimeDomainId | undefined;
}

/** How to create a topic. */
export interface TopicOptions {
  /** Unique within the dataset. */
  readonly name: string;
  /** A free id to use in place of the next one. */
  readonly id?: TopicId | undefined;
  /** The topic starts with this schema's fields. Default: 0, schemaless. */
  readonly schema?: SchemaId | undefined;
  /** The most rows in a chunk, from 1 to 65,536. Default: 16,384, which only large writes with no nulls reach. */
  readonly maxChunkRows?: number | undefined;
  /** The most elements of an array that become fields. Default: 64. */
  readonly arrayExpansionLimit?: number | undefined;
}

/** A dataset, with its topics by name. */
export interface Dataset {
  readonly info: DatasetInfo;
  readonly topics: Map<string, Topic>;
}

/** Everything in an engine that has an id. */
export class Catalog {
  readonly timeDomains: IdTable<TimeDomainId, { -readonly [K in keyof TimeDomain]: TimeDomain[K] }> = new IdTable(
    "time domain",
  );
  readonly datasets: IdTable<DatasetId, Dataset> = new IdTable("dataset");
  readonly topics: IdTable<TopicId, Topic> = new IdTable("topic");
  readonly schemas: SchemaTable = new SchemaTable((schema) => this.#growTopicsOf(schema));
  readonly #context: TopicContext = { chunkIds: new IdSequence<ChunkId>(), smallAndRead: new Set() };

  createTimeDomain({ name, id }: TimeDomainOptions): Result<TimeDomain> {
    return this.timeDomains.add(id, (given) => ({ id: given, name, displayOffsetNs: 0n }));
  }

  createDataset({ name, id, timeDomain }: DatasetOptions): Result<Dataset> {
    const domain = timeDomain === undefined ? this.createTimeDomain({ name }) : this.timeDomains.get(timeDomain);
    if (!domain.ok) return domain;
    const created = this.datasets.add(id, (given) => ({
      info: Object.freeze({ id: given, name, timeDomain: domain.value.id }),
      topics: new Map<string, Topic>(),
    }));
    if (!created.ok && timeDomain === undefined) this.timeDomains.remove(domain.value.id);
    return created;
  }

  createTopic(datasetId: DatasetId, options: TopicOptions): Result<Topic> {
    const { name, schema = 0 as SchemaId, arrayExpansionLimit = DEFAULT_ARRAY_LIMIT } = options;
    const { maxChunkRows = DEFAULT_MAX_CHUNK_ROWS } = options;
    const dataset = this.datasets.get(datasetId);
    if (!dataset.ok) return dataset;
    if (dataset.value.topics.has(name)) {
      return fail("duplicate-name", `dataset "${dataset.value.info.name}" already has a topic "${name}"; use that one`);
    }
    const room = checkTopicRoom(dataset.value, 1);
    if (!room.ok) return room;
    if (!Number.isInteger(maxChunkRows) || maxChunkRows < 1 || maxChunkRows > MAX_CHUNK_ROWS) {
      return fail("bad-argument", `maxChunkRows is ${maxChunkRows}; pass a whole number from 1 to ${MAX_CHUNK_ROWS}`);
    }
    if (!Number.isInteger(arrayExpansionLimit) || arrayExpansionLimit < 0) {
      return fail("bad-argument", `arrayExpansionLimit is ${arrayExpansionLimit}; pass a whole number, 0 or more`);
    }
    const tree = this.schemas.getSchema(schema)?.tree;
    if (schema !== 0 && !tree) return fail("unknown-schema", `schema ${schema} does not exist; register it first`);
    const fields = tree ? schemaFields(tree, { arrayLimit: arrayExpansionLimit }) : ok([]);
    if (!fields.ok) return fields;
    const settings = { dataset: datasetId, name, schema, maxChunkRows, arrayExpansionLimit };
    const topic = this.topics.add(options.id, (id) => new Topic({ id, ...settings }, this.#context));
    if (!topic.ok) return topic;
    topic.value.ensureFields(fields.value);
    dataset.value.topics.set(name, topic.value);
    return topic;
  }

  /** The topics of one dataset, or of all. */
  topicsOf(datasetId: DatasetId | undefined): Result<Topic[]> {
    if (datasetId === undefined) return ok(this.topics.list());
    const dataset = this.datasets.get(datasetId);
    return dataset.ok ? ok([...dataset.value.topics.values()]) : dataset;
  }

  retireTopic(topic: Topic): void {
    this.datasets.find(topic.info.dataset)?.topics.delete(topic.info.name);
    this.topics.remove(topic.info.id);
    topic.isRetired = true;
    topic.clear();
  }

  removeDataset(dataset: Dataset): void {
    for (const topic of dataset.topics.values()) this.retireTopic(topic);
    this.datasets.remove(dataset.info.id);
  }

  /** Gives every topic of a schema the fields that the schema has gained, or changes none. */
  #growTopicsOf(schema: Schema): Result {
    const growth = [];
    for (const topic of this.topics.list().filter(({ info }) => info.schema === schema.id)) {
      const fields = schemaFields(schema.tree, { arrayLimit: topic.info.arrayExpansionLimit });
      if (!fields.ok) return fields;
      const checked = topic.fields.check(fields.value);
      if (!checked.ok) return checked;
      growth.push({ topic, fields: fields.value });
    }
    for (const { topic, fields } of growth) {
      topic.ensureFields(fields);
      // The elements of variable arrays may have gained members too, which the next expansion adds.
      topic.arrayLengths.clear();
    }
    return OK;
  }
}

/** Whether a dataset can take so many more topics. */
export function checkTopicRoom(dataset: Dataset, extra: number): Result {
  if (dataset.topics.size + extra <= LIMITS.topicsPerDataset) return OK;
  const limit = `the limit of ${LIMITS.topicsPerDataset} topics in a dataset`;
  return fail("limit", `dataset "${dataset.info.name}" would pass ${limit}; load fewer topics`);
}
