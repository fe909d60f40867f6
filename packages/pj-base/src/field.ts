// Fields, and the columns of values that are written to them.
import type { BitView } from "./bit-view.js";
import type { FieldId, TopicId } from "./ids.js";
import type { PrimitiveType, ValueArray } from "./primitive.js";

/** Names one field of one topic. It stays valid as the topic grows. */
export interface FieldHandle {
  readonly topic: TopicId;
  readonly id: FieldId;
}

/** A path such as `a.b[3].c`, and the type of its values. */
export interface FieldSpec {
  readonly path: string;
  readonly type: PrimitiveType;
  /** As its source spells it, such as `m/s`. It is a label: no value is converted. */
  readonly unit?: string | undefined;
}

/** A field as a catalog lists it. It serves as its own handle. */
export interface Field extends FieldHandle, FieldSpec {}

/** One value per row. A row whose bit in `validity` is clear is null, whatever `values` holds there. */
export interface ColumnValues {
  readonly values: ValueArray;
  readonly validity?: BitView | undefined;
}

/** Values for one field. The array must be the one that `ArrayOfType` gives for the field's type. */
export interface Column extends ColumnValues {
  readonly field: FieldHandle;
}
