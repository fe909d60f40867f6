// Creates the fields of a message's topic, and writes its rows.
import { type Column, unwrap, type ValueArray } from "@pj/base";
import { ArrayTopics, openTopic, uniqueNames, widenFloat16 } from "@pj/format-kit";
import { ardupilotModeName } from "@pj/format-kit/autopilot";
import { textColumn, toDoubles, type WriteRecords } from "@pj/format-kit/columns";
import type { Member, MessageFormat } from "./message-format.js";
import type { LogContext } from "./log-context.js";

/** Creates a topic. `time` is the member that gives its rows their time, and so no field. */
export function bindTopic(
  name: string,
  format: MessageFormat,
  time: Member | undefined,
  { view, definitions, side, arrayLimit }: LogContext,
): WriteRecords {
  const topic = openTopic(view, name);
  const paths = uniqueNames(
    format.members.map((member) => member.name),
    view,
  );
  const members = format.members.map((member, i) => ({
    ...member,
    name: paths[i]!,
    unit: definitions.unitOf(format, i),
  }));
  const kept = members.filter(({ byteOffset }) => byteOffset !== time?.byteOffset);
  const places = kept.flatMap((member) => elementsOf(member, arrayLimit));
  const fields = places.map((place) => {
    const type = place.divisor ? "float64" : place.isHalfFloat ? "float32" : place.type;
    return unwrap(topic.ensureField(place.name, type, place.unit));
  });
  const mode = format.name === "MODE" ? places.findIndex((place) => place.name === "Mode" && place.bytes === 1) : -1;
  const modeField = mode < 0 ? undefined : unwrap(topic.ensureField("Mode.name", "string"));
  const longArrays = kept.filter(({ length = 0 }) => length > arrayLimit);
  const arrays = new ArrayTopics(view, name, arrayLimit);
  const untimed = `"${name}" has no timestamp; its rows take the latest time logged before them`;
  return (times, records) => {
    const stored = records.columns(places);
    const columns: Column[] = stored.map((values, i) => ({ field: fields[i]!, values: decode(values, places[i]!) }));
    if (modeField) {
      const nameOf = (row: number): string | undefined =>
        side.vehicle && ardupilotModeName(side.vehicle, Number(stored[mode]![row]));
      columns.push({ field: modeField, ...textColumn(times.length, nameOf) });
    }
    unwrap(topic.appendColumns(times, columns));
    for (const { name: path, byteOffset, bytes, length = 0 } of longArrays) {
      for (const [row, rowTime] of times.entries()) {
        const elements = records.recordAt(row).subarray(byteOffset, byteOffset + bytes * length);
        arrays.keep(path, rowTime, new Uint8Array(elements), "int16");
      }
    }
    if (!time) view.warn("no-time-column", untimed, times.length);
  };
}

function elementsOf<T extends Member>(member: T, arrayLimit: number): T[] {
  const { name, byteOffset, bytes, length } = member;
  if (length === undefined) return [member];
  return Array.from({ length: Math.min(length, arrayLimit) }, (_, i) => ({
    ...member,
    name: `${name}[${i}]`,
    byteOffset: byteOffset + i * bytes,
  }));
}

function decode(stored: ValueArray, { divisor, isHalfFloat }: Member): ValueArray {
  if (isHalfFloat) return Float32Array.from(stored as Uint16Array, widenFloat16);
  if (!divisor) return stored;
  const values = toDoubles(stored as Int32Array);
  // Dividing gives the double that is nearest to the decimal, and multiplying by 0.01 does not.
  for (let i = 0; i < values.length; i++) values[i]! /= divisor;
  return values;
}
