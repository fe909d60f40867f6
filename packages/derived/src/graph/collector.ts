// Stands between a transform and the store.
import { isTimestamp, WarningLog } from "@pj/base";
import type {
  Timestamp,
  Transform,
  TransformBatch,
  TransformOutput,
  TransformValue,
  ValueArray,
  Warning,
} from "@pj/base";
import { earlier } from "./checkpoints.js";
import { convertColumn } from "./convert-column.js";
import { filterRows } from "./evicted-rows.js";

/** Stores rows. It keeps no array that it is handed. */
export type StoreRows = (times: BigInt64Array, columns: readonly ValueArray[]) => void;

/** Runs a transform, checks what it gives, and passes that on to be stored. */
export class Collector implements TransformOutput {
  /** Whether every row so far had the time of the sample that gave it. */
  keepsTime = true;
  latestOutput: Timestamp | undefined;
  /** Of the last `feed`. */
  earliestOutput: Timestamp | undefined;
  readonly #transform: Transform;
  readonly #store: StoreRows;
  #warnings = new WarningLog();
  #sampleTime: Timestamp | undefined;
  #dropBefore: Timestamp | undefined;
  #times: Timestamp[] = [];
  #columns: TransformValue[][];

  constructor(transform: Transform, store: StoreRows) {
    this.#transform = transform;
    this.#store = store;
    this.#columns = transform.outputs.map(() => []);
  }

  get warnings(): readonly Warning[] {
    return this.#warnings.list();
  }

  /** Warnings go back with the state, so that a replay counts nothing twice. */
  set warnings(warnings: readonly Warning[]) {
    this.#warnings = new WarningLog();
    this.#warnings.addAll(warnings);
  }

  /** Gives the transform a batch. Its rows before `dropBefore` are not stored. Throws what the transform throws. */
  feed(batch: TransformBatch, dropBefore: Timestamp | undefined): void {
    this.#dropBefore = dropBefore;
    this.earliestOutput = undefined;
    if (batch.times.length === 0) return;
    try {
      if (this.#transform.processBatch) this.#transform.processBatch(batch, this);
      else this.#feedSamples(batch);
    } finally {
      this.#sampleTime = undefined;
      this.#flush();
    }
  }

  emit(time: Timestamp, values: ArrayLike<TransformValue>): void {
    if (!isTimestamp(time)) throw new Error(`it gave the time ${String(time)}; give nanoseconds as an int64 bigint`);
    this.#checkWidth(values.length);
    if (time !== this.#sampleTime && !this.#transform.keepsTime) this.keepsTime = false;
    this.#times.push(time);
    for (let i = 0; i < values.length; i++) this.#columns[i]!.push(values[i]!);
  }

  emitBatch({ times, columns }: TransformBatch): void {
    this.#checkWidth(columns.length);
    if (!(times instanceof BigInt64Array) || columns.some((column) => column.length !== times.length)) {
      throw new Error(
        "it gave a batch that is out of shape; give times in a BigInt64Array, and a value for each in every column",
      );
    }
    this.#flush();
    if (!this.#transform.keepsTime) this.keepsTime = false;
    this.#pass(times, columns);
  }

  warn(code: string, message: string, count?: number): void {
    this.#warnings.add(code, message, count);
  }

  #feedSamples({ times, columns }: TransformBatch): void {
    const values: TransformValue[] = [];
    for (let row = 0; row < times.length; row++) {
      for (let i = 0; i < columns.length; i++) values[i] = columns[i]![row]!;
      this.#transform.process((this.#sampleTime = times[row]!), values, this);
    }
  }

  #checkWidth(width: number): void {
    const declared = this.#columns.length;
    if (width !== declared) throw new Error(`it declares ${declared} outputs, but gave ${width} values for a row`);
  }

  #flush(): void {
    if (this.#times.length === 0) return;
    const [times, columns] = [new BigInt64Array(this.#times), this.#columns];
    this.#times = [];
    this.#columns = columns.map(() => []);
    this.#pass(times, columns);
  }

  #pass(times: BigInt64Array, given: readonly ArrayLike<TransformValue>[]): void {
    if (times.length === 0) return;
    const columns = given.map((values, i) => convertColumn(this.#transform.outputs[i]!, values, this));
    const sorted = this.keepsTime ? times : times.toSorted();
    const [first, last] = [sorted[0]!, sorted.at(-1)!];
    this.earliestOutput = earlier(this.earliestOutput, first);
    if (this.latestOutput === undefined || last > this.latestOutput) this.latestOutput = last;
    const cut = this.#dropBefore;
    if (cut === undefined || first >= cut) return this.#store(times, columns);
    if (last < cut) return;
    const kept = filterRows({ times, columns }, (time) => time >= cut);
    this.#store(kept.times, kept.columns);
  }
}
