// Where messages usually have their stamp.

/** The members of a stamp in ROS 2, in ROS 1 and its Python and JSON forms, and in Protobuf. */
export const STAMP_MEMBERS: readonly (readonly [seconds: string, nanoseconds: string])[] = [
  ["sec", "nanosec"],
  ["sec", "nsec"],
  ["secs", "nsecs"],
  ["seconds", "nanos"],
];

/** Foxglove's types, and many others in Protobuf, have a `timestamp` in place of a header. */
const HEADER_STAMPS = ["header.stamp", "header.timestamp", "timestamp", "stamp"];

/** The paths at which `timeField` may find a message's stamp, the likeliest first. A path may have slashes for dots. */
export function stampPaths(timeField: string): readonly string[] {
  if (timeField === "header") return HEADER_STAMPS;
  if (timeField === "publish") return [];
  return [...new Set([timeField, timeField.replace(/^\//, "").replaceAll("/", ".")])];
}
