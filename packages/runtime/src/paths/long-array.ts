/** Recognises the object topics that hold long arrays, and the paths that name their elements. */
import { type DatasetId, type ObjectTopicId, unwrap } from "@pj/base";
import type { DataReader } from "@pj/datastore";
import { matchSeries, withBrackets } from "@pj/derived/internal/parts";
import { elementPathOf, type FixedType, isArrayMetadata } from "@pj/format-kit";
import type { ObjectTopicInfo } from "@pj/object-store";

/** An object topic that holds what the rows of `topic` had at `field`, wherever that was too long for fields. */
export interface LongArray {
  readonly id: ObjectTopicId;
  readonly dataset: DatasetId;
  readonly topic: string;
  readonly field: string;
  /** How many of the first elements are fields already. Of a long byte array, none is. */
  readonly listedCount: number;
  readonly elementType: FixedType | undefined;
}

/** Whether a path has an index in it. */
export function mayNameElement(path: string): boolean {
  return /\[\d+\]/.test(withBrackets(path));
}

/** A merge appends the rows of `log_2` to those of `log_1`, and the arrays still name the topic that has gone. */
function topicNow(reader: DataReader, dataset: DatasetId, name: string): string {
  if (reader.findTopic(dataset, name)) return name;
  const stem = (text: string): string => text.replace(/\d+/g, "0");
  return unwrap(reader.listTopics(dataset)).find((topic) => stem(topic.name) === stem(name))?.name ?? name;
}

/** The array that an object topic holds, if it holds one. */
export function longArrayOf(
  { id, dataset, name, metadata }: ObjectTopicInfo,
  reader: DataReader,
): LongArray | undefined {
  if (isArrayMetadata(metadata)) {
    const { topic, field, arrayLimit: listedCount, elementType } = metadata;
    return { id, dataset, topic: topicNow(reader, dataset, topic), field, listedCount, elementType };
  }
  const { kind, field } = metadata;
  if ((kind !== "bytes" && kind !== "image") || typeof field !== "string") return undefined;
  // Bytes go by the name of their topic, or by `topic/field` where a message may have several such fields.
  const topic = reader.findTopic(dataset, name) ? name : name.slice(0, -field.length - 1);
  return { id, dataset, topic, field, listedCount: 0, elementType: "uint8" };
}

function elementSpelt({ topic, field, listedCount }: LongArray, path: string): string | undefined {
  const series = [{ topic, field: { path: field, topic: 0 } }];
  for (const { index } of path.matchAll(/\[\d+\]/g)) {
    const head = path.slice(0, index);
    // What stands before a colon may be a dataset's name.
    const heads = [head, ...Array.from(head.matchAll(/:/g), (colon) => head.slice(colon.index + 1))];
    if (!heads.some((each) => matchSeries(series, each).length > 0)) continue;
    // A sibling of another type comes with the element itself.
    const suffix = path.slice(index).replaceAll("/", ".").replace(/@\w+$/, "");
    if (elementPathOf(suffix).indexes.some((each) => each >= listedCount)) return field + suffix;
  }
  return undefined;
}

/** The path of the field that a series path names within an array, if that is no field from the start. */
export function elementNamed(array: LongArray, path: string): string | undefined {
  return elementSpelt(array, path) ?? elementSpelt(array, withBrackets(path));
}
