/** Gathers the fields of a row that is written one field at a time. */
import {
  checkValue,
  type Failure,
  type Field,
  type FieldHandle,
  OK,
  type Result,
  type Timestamp,
  type Value,
} from "@pj/base";
import { repeatedField } from "@pj/base/internal/host-rules";
import type { Topic } from "../catalog/topic.js";
import type { Stage } from "./stage.js";

const NO_DOUBLES = new Float64Array(0);

/**
 * A topic's row between `beginRow` and `finishRow`, used again for each next one. Callers mostly set the same fields in
 * the same order. If those are all float64, a number for the field that is due needs no further check: the last row has
 * shown that the field is this topic's, and is not repeated.
 */
export class OpenRow {
  readonly topic: Topic;
  /** Nothing while no row is open. */
  time: Timestamp | undefined = undefined;
  /** Why the last row was refused, if it was. */
  refusal: Failure | undefined = undefined;
  /** The first `#count` are this row's, and the rest are left from the row before. */
  readonly #fields: Field[] = [];
  #count = 0;
  /** A copy of `#fields` once two rows have had them, which lets the stage know them again without comparing. */
  #repeated: readonly Field[] | undefined = undefined;
  #hasNewFields = false;
  /**
   * While a row is on the fast path its values are here, and `#fastLength` is their full number. Otherwise that is 0.
   */
  #doubles: Float64Array = NO_DOUBLES;
  #fastLength = 0;
  readonly #values: (Value | null)[] = [];
  /** By field id: the number of the last row that set it off the fast path. */
  readonly #marks: number[] = [];
  #rowNumber = 0;

  constructor(topic: Topic) {
    this.topic = topic;
  }

  begin(time: Timestamp): void {
    this.time = time;
    this.refusal = undefined;
    this.#count = 0;
    this.#fastLength = this.#doubles.length;
  }

  /**
   * The fast path, which gives `false` for what needs `set`. It is small, so that it is inlined and boxes no double.
   */
  trySet(handle: FieldHandle, value: Value | null): boolean {
    const count = this.#count;
    if (count >= this.#fastLength || this.#fields[count] !== handle || typeof value !== "number") return false;
    this.#doubles[count] = value;
    this.#count = count + 1;
    return true;
  }

  set(handle: FieldHandle, value: Value | null): Result {
    if (this.#fastLength > 0 || this.#count === 0) this.#leaveFastPath();
    const field = this.topic.fields.resolve(handle);
    if (!field) return this.#refuse(this.topic.fields.explain(handle));
    if (this.#marks[field.id] === this.#rowNumber) return this.#refuse(repeatedField(field));
    const checked = value === null ? OK : checkValue(field, value);
    if (!checked.ok) return this.#refuse(checked);
    if (this.#count === this.#fields.length || this.#fields[this.#count] !== field) {
      this.#fields[this.#count] = field;
      this.#forgetFields();
    }
    this.#marks[field.id] = this.#rowNumber;
    this.#values[this.#count++] = value;
    return OK;
  }

  /** Closes the open row, and hands it to its topic's stage. */
  finish(stage: Stage): Result {
    const time = this.time!;
    this.time = undefined;
    if (this.#count === 0 || this.#count !== this.#fastLength) return this.#finishChecked(stage, time);
    this.#fastLength = 0;
    return stage.appendRow(time, this.#repeated!, this.#doubles);
  }

  #finishChecked(stage: Stage, time: Timestamp): Result {
    const fields = this.#fields;
    if (this.#fastLength > 0) this.#leaveFastPath();
    if (fields.length !== this.#count) {
      fields.length = this.#values.length = this.#count;
      this.#forgetFields();
    }
    if (!this.#hasNewFields && !this.#repeated) {
      this.#repeated = Object.freeze([...fields]);
      if (fields.every(({ type }) => type === "float64")) this.#doubles = new Float64Array(fields.length);
    }
    this.#hasNewFields = false;
    return stage.appendRow(time, this.#repeated ?? fields, this.#values);
  }

  /** Goes on as if the values so far had come through `set`. */
  #leaveFastPath(): void {
    this.#fastLength = 0;
    this.#rowNumber++;
    for (let i = 0; i < this.#count; i++) {
      this.#marks[this.#fields[i]!.id] = this.#rowNumber;
      this.#values[i] = this.#doubles[i]!;
    }
  }

  #forgetFields(): void {
    this.#hasNewFields = true;
    this.#repeated = undefined;
    this.#doubles = NO_DOUBLES;
  }

  #refuse(refusal: Failure): Failure {
    this.time = undefined;
    return (this.refusal = refusal);
  }
}
