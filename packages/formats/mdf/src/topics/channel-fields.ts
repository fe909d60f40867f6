// Creates the fields of one channel, and gives the way to fill them.
import { type BitView, type Column, getBit, isValid, unwrap } from "@pj/base";
import type { ArrayTopics, TopicView } from "@pj/format-kit";
import { readBitField, scaled, textColumn, toDoubles, typeOfBitField, validityWhere } from "@pj/format-kit/columns";
import { bitFieldOf, type Channel, isNumber, isVirtual, ROLE, TYPE } from "../blocks/channel.js";
import { evenStarts, recordsAt } from "../data/records.js";
import { type GroupValues, physicalNumbers, rawNumbers } from "./group-values.js";
import type { TimedRecords } from "./record-times.js";
import { type TextDecoding, textDecodingOf } from "./texts.js";

/** What a group's channels are written to. */
export interface FieldContext {
  readonly topic: TopicView;
  readonly values: GroupValues;
  readonly arrays: ArrayTopics;
  readonly arrayLimit: number;
}

/** Gives the columns of one channel. `validity` says which records have a valid value of it. */
export type ReadColumns = (records: TimedRecords, validity: BitView | undefined) => Column[] | Promise<Column[]>;

/** A number, and `NAME.name` if its conversion has texts. */
function bindNumber(channel: Channel, { topic }: FieldContext): ReadColumns {
  const { linear, number, name } = channel.conversion ?? {};
  const type = number || isVirtual(channel) ? "float64" : typeOfBitField(bitFieldOf(channel));
  const field = unwrap(topic.ensureField(channel.name, type, channel.unit));
  const nameField = name && unwrap(topic.ensureField(`${channel.name}.name`, "string"));
  return (records, validity) => {
    const raw = rawNumbers(records, channel);
    if (linear) return [{ field, values: scaled(raw, linear.factor, linear.offset), validity }];
    if (!number && !name) return [{ field, values: raw, validity }];
    const doubles = toDoubles(raw);
    const values = number ? new Float64Array(records.count) : raw;
    const convert = (row: number): boolean => {
      const value = isValid(validity, row) ? number!(doubles[row]!) : undefined;
      values[row] = value ?? 0;
      return value !== undefined;
    };
    const column = { field, values, validity: number ? validityWhere(records.count, convert) : validity };
    if (!nameField) return [column];
    const names = textColumn(records.count, (row) => (isValid(validity, row) ? name(doubles[row]!) : undefined));
    return [column, { field: nameField, ...names }];
  };
}

/** The bytes of each valid value. Those that were lost are counted. */
async function validBytes(
  records: TimedRecords,
  validity: BitView | undefined,
  channel: Channel,
  { topic, values }: FieldContext,
): Promise<(Uint8Array | undefined)[]> {
  const all = await values.bytes(records, channel);
  const lostCount = all.filter((bytes, row) => !bytes && isValid(validity, row)).length;
  if (lostCount > 0)
    topic.warn("bad-cell", `values of "${values.group.name}/${channel.name}" are missing from the file`, lostCount);
  return validity ? all.map((bytes, row) => (getBit(validity, row) ? bytes : undefined)) : all;
}

function bindText(channel: Channel, decode: TextDecoding, context: FieldContext): ReadColumns {
  const { numberOfText, textOfText } = channel.conversion ?? {};
  const field = unwrap(context.topic.ensureField(channel.name, numberOfText ? "float64" : "string", channel.unit));
  return async (records, validity) => {
    const all = await validBytes(records, validity, channel, context);
    const column = textColumn(records.count, (row) => {
      const text = all[row] && decode(all[row]);
      return text !== undefined && textOfText ? textOfText(text) : text;
    });
    return [
      { field, ...column, ...(numberOfText && { values: Float64Array.from(column.values as string[], numberOfText) }) },
    ];
  };
}

/** A short array of bytes gives a field for each. A long one, and a picture or the like, is kept as an object. */
function bindBytes(channel: Channel, context: FieldContext): ReadColumns {
  const { name, role, dataType, bitCount, byteOffset } = channel;
  if (role === ROLE.fixed && dataType === TYPE.bytes && bitCount >> 3 <= context.arrayLimit) {
    const fields = Array.from({ length: bitCount >> 3 }, (_, i) =>
      unwrap(context.topic.ensureField(`${name}[${i}]`, "uint8")),
    );
    const byte = { kind: "unsigned", bitOffset: 0, bitCount: 8, isBigEndian: false } as const;
    return (records, validity) =>
      fields.map((field, i) => ({
        field,
        values: readBitField(records, { ...byte, byteOffset: byteOffset + i }),
        validity,
      }));
  }
  return async (records, validity) => {
    for (const [row, bytes] of (await validBytes(records, validity, channel, context)).entries())
      if (bytes) context.arrays.keepBytes(name, records.times[row]!, bytes);
    return [];
  };
}

/** Keeps each record's whole array, whose first elements are fields of their own. */
function bindLongArray(channel: Channel, { arrays }: FieldContext): ReadColumns {
  const { length, stride } = channel.longArray!;
  const isScaled = channel.conversion?.number !== undefined;
  const type = isScaled ? "float64" : typeOfBitField(bitFieldOf(channel));
  return ({ bytes, starts, times }, validity) => {
    for (const [row, start] of starts.entries()) {
      if (!isValid(validity, row)) continue;
      const elements = recordsAt(bytes, evenStarts(length, stride, start), 0);
      const { buffer } = isScaled ? physicalNumbers(elements, channel) : rawNumbers(elements, channel);
      arrays.keep(channel.name, times[row]!, new Uint8Array(buffer), type);
    }
    return [];
  };
}

/** Creates the fields of a channel, under its name. */
export function bindChannel(channel: Channel, context: FieldContext): ReadColumns {
  if (channel.longArray) return bindLongArray(channel, context);
  if (isNumber(channel)) return bindNumber(channel, context);
  const decode = textDecodingOf(channel.dataType);
  return decode ? bindText(channel, decode, context) : bindBytes(channel, context);
}
