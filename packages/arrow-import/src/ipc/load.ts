// Stores the batches of Arrow IPC data, and reads on past those that are damaged.
import { type LoadOptions, ok, PjError, type Result, unwrap, WarningLog } from "@pj/base";
import { type ArrayTopics, assertValid, failureOf, isDamage } from "@pj/format-kit";
import { TableLoader, type TableTarget } from "@pj/format-kit/flatten";
import type { DataType, Schema } from "apache-arrow";
import type { ArrayData, Dictionary } from "../array-data.js";
import { columnsOf, emptyColumns, extendDictionary, isMappable } from "../columns.js";
import { BodyReader } from "./body.js";
import { findNextBatch, type FramedMessage, type Layout, readLayout, readMessage } from "./framing.js";
import type { Reading } from "./reading.js";

/** Where a file source takes what there is beside the rows. */
export interface FileOutputs {
  readonly arrays?: ArrayTopics;
  onSchema?(schema: Schema): void;
  onProgress?(byteOffset: number): void;
}

/** Turns the errors of a reading into a result. */
export function* attempt<T>(reading: Reading<T>): Reading<Result<T>> {
  try {
    return ok(yield* reading);
  } catch (thrown) {
    return failureOf(thrown, "Arrow");
  }
}

/** Loads an IPC stream or file, and gives the number of rows stored. Damage is an error only if it leaves no row. */
export function* loadIpc(
  size: number,
  target: TableTarget,
  options: LoadOptions,
  outputs: FileOutputs = {},
): Reading<number> {
  const layout = yield* readLayout(size);
  outputs.onSchema?.(layout.schema);
  return yield* new IpcLoad(layout, size, target, options, outputs).run();
}

/** Fails for a table in which nothing can be stored. Without a single buffer, not even its row count can be checked. */
export function assertMappable({ fields }: Schema): void {
  if (fields.some(({ type }) => isMappable(type as DataType))) return;
  throw new PjError("unsupported", "none of its columns holds numbers, bools or text");
}

class IpcLoad {
  readonly #layout: Layout;
  readonly #size: number;
  readonly #target: TableTarget;
  readonly #outputs: FileOutputs;
  readonly #loader: TableLoader;
  readonly #dictionaries = new Map<number, Dictionary>();
  /** Held back until a row has been read. If none can be, the first is the error. */
  readonly #damage = new WarningLog();
  #hasRows = false;

  constructor(layout: Layout, size: number, target: TableTarget, options: LoadOptions, outputs: FileOutputs) {
    this.#layout = layout;
    this.#size = size;
    this.#target = target;
    this.#outputs = outputs;
    this.#loader = new TableLoader(target, options, outputs.arrays);
  }

  *run(): Reading<number> {
    const { schema, byteOffsets, lacksFooter } = this.#layout;
    assertMappable(schema);
    if (byteOffsets) for (const at of byteOffsets) yield* this.#loadMessage(at);
    else yield* this.#loadInOrder();

    if (lacksFooter && this.#damage.list().length === 0) {
      this.#damage.add("truncated", `its footer, which should end at byte ${this.#size}, is missing or damaged`);
    }
    const damage = this.#damage.list();
    if (!this.#hasRows && damage[0]) throw new PjError(damage[0].code, damage[0].message);
    if (!this.#hasRows) unwrap(this.#loader.append(0, emptyColumns(schema)));
    for (const { code, message, count } of damage)
      this.#target.warn(code, `${message}; the other rows were read`, count);
    return this.#loader.storedRows;
  }

  *#loadInOrder(): Reading<void> {
    for (let at = this.#layout.next; at < this.#size;) {
      const next = yield* this.#loadMessage(at);
      // The lost message could have been a dictionary, without which later rows would be misread.
      if (next === undefined && this.#layout.schema.dictionaries.size > 0) return;
      at = next ?? (yield* findNextBatch(at, this.#size));
    }
  }

  /** Gives the offset of the next message, unless this one is too damaged to tell. */
  *#loadMessage(at: number): Reading<number | undefined> {
    let message: FramedMessage | undefined;
    try {
      message = yield* readMessage(at, this.#size);
      // Zeros in place of a message look like the end, which only a file's footer may follow.
      assertValid(
        message || (!this.#layout.byteOffsets && (this.#layout.lacksFooter || at + 8 >= this.#size)),
        "a message is missing, or more data follows the end",
      );
      if (!message) return this.#size;
      yield* this.#loadBody(message);
    } catch (thrown) {
      if (!isDamage(thrown)) throw thrown;
      this.#damage.add(thrown.code, `at byte ${at}, ${thrown.message}`);
      if (message?.kind === "rows") this.#loader.skip(Math.min(Math.max(message.batch.length, 0), 2 ** 31));
      if (message?.kind !== "rows") return undefined;
    }
    this.#outputs.onProgress?.(message.byteOffset + message.bodyLength);
    return message.byteOffset + message.bodyLength;
  }

  *#loadBody(message: FramedMessage): Reading<void> {
    assertValid(message.kind !== "schema", "there is a second schema");
    const { schema } = this.#layout;
    const arrays = (types: DataType[]): Reading<ArrayData[]> =>
      new BodyReader(message, this.#dictionaries, schema.metadataVersion).arrays(types);
    if (message.kind === "dictionary") {
      const type = schema.dictionaries.get(message.id);
      assertValid(type, "a dictionary belongs to no column");
      const [data] = yield* arrays([type]);
      const before = message.isDelta ? this.#dictionaries.get(message.id) : undefined;
      assertValid(before || !message.isDelta, "the first part of a dictionary is missing");
      this.#dictionaries.set(message.id, extendDictionary(before, data!));
      return;
    }
    const rowCount = message.batch.length;
    const columns = columnsOf(schema, rowCount, yield* arrays(schema.fields.map(({ type }) => type as DataType)));
    if (rowCount === 0) return;
    unwrap(this.#loader.append(rowCount, columns));
    this.#hasRows = true;
  }
}
