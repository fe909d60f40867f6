/** Keeps a numeric copy of each text field that has been read as numbers, so that it can be drawn and summarised. */
import { type Field, MAX_TIMESTAMP, MIN_TIMESTAMP, type Timestamp, unwrap } from "@pj/base";
import { DataEngine, type Series, type StringSeries } from "@pj/datastore";
import { hasNumbers, isMostlyNumbers, parseSamples } from "@pj/derived";
import type { Stores } from "../stores.js";

const BATCH_ROWS = 65_536;
const UNHEARD = { warn(): void {} };

/** The numbers of one field, in an engine of their own under the same ids, so that fields of one topic still pair up. */
class Copy {
  readonly field: Field;
  /** That of the text's topic, when this last caught up with it. */
  revision = 0;
  readonly #engine = new DataEngine();

  constructor({ topic, id, path }: Field) {
    unwrap(this.#engine.createTopic(unwrap(this.#engine.createDataset({ name: path })), { name: path, id: topic }));
    this.field = unwrap(this.#engine.createTopicField(topic, { id, path, type: "float64" }));
  }

  get series(): Series {
    return unwrap(this.#engine.createReader().series(this.field));
  }

  replaceFrom(min: Timestamp, text: StringSeries): void {
    const [{ field }, writer] = [this, this.#engine.createWriter()];
    const { start, end } = text.spanOf({ min, max: MAX_TIMESTAMP });
    for (let from = start; from < end; from += BATCH_ROWS) {
      const span = { start: from, end: Math.min(end, from + BATCH_ROWS) };
      const { times, values } = parseSamples(text.readTimes(span), text.readValues(span) as string[], UNHEARD);
      unwrap(writer.appendColumns(field.topic, times, [{ field, values }]));
    }
    unwrap(this.#engine.replaceFrom(field.topic, min, writer.flush(field.topic)));
  }

  evictBefore(floor: Timestamp): void {
    unwrap(this.#engine.evictBefore(floor));
  }
}

/** Reads text fields as numbers. A copy is made when it is first asked for, and then follows its field's changes. */
export class QuotedNumbers {
  readonly #stores: Stores;
  readonly #copies = new Map<string, Copy>();

  constructor(stores: Stores) {
    this.#stores = stores;
  }

  /** Whether a field is one of numbers, or of text that mostly spells them. */
  isNumeric(field: Field): boolean {
    return field.type !== "string" || isMostlyNumbers(unwrap(this.#stores.reader.stringSeries(field)));
  }

  /** A snapshot of a field as numbers. Nothing if it is text, none of which spells one. */
  seriesOf(field: Field): Series | undefined {
    const { engine, reader } = this.#stores;
    if (field.type !== "string") return unwrap(reader.series(field));
    const text = unwrap(reader.stringSeries(field));
    if (!hasNumbers(text)) return undefined;
    const key = `${field.topic}/${field.id}`;
    const known = this.#copies.get(key);
    const changes = known && unwrap(engine.changesSince(field.topic, known.revision));
    const copy = known && !changes?.wasReset ? known : new Copy(field);
    const from = copy === known ? changes?.earliestTime : MIN_TIMESTAMP;
    const { revision, floor } = unwrap(reader.getMetadata(field.topic));
    if (from !== undefined) copy.replaceFrom(from, text);
    if (floor !== undefined) copy.evictBefore(floor);
    copy.revision = revision;
    this.#copies.set(key, copy);
    return copy.series;
  }

  /** Frees the copies of fields that are gone. */
  sweep(): void {
    for (const [key, { field }] of this.#copies)
      if (!this.#stores.reader.stringSeries(field).ok) this.#copies.delete(key);
  }
}
