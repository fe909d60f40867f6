import rosmsg from "@foxglove/rosmsg";
import { MessageWriter as Ros1Writer } from "@foxglove/rosmsg-serialization";
import { MessageWriter as Ros2Writer } from "@foxglove/rosmsg2-serialization";
import { type Channel, type ParserOptions, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { createParser } from "../src/index.js";

export type Encoding = "ros1" | "cdr";

/** Joins type definitions, the root first, as recorders do. */
function joinTypes(types: Record<string, string>) {
  return Object.entries(types)
    .map(([name, text], i) => (i === 0 ? text : `${"=".repeat(80)}\nMSG: ${name}\n${text}`))
    .join("\n");
}

export function channelOf(encoding: Encoding, types: Record<string, string>): Channel {
  const schemaEncoding = encoding === "cdr" ? "ros2msg" : "ros1msg";
  const schema = new TextEncoder().encode(joinTypes(types));
  return { topic: "/t", encoding, typeName: Object.keys(types)[0], schemaEncoding, schema };
}

/** Foxglove's serializers, which share no code with our decoder. */
export function encoderOf(encoding: Encoding, types: Record<string, string>) {
  const definitions = rosmsg.parse(joinTypes(types), { ros2: encoding === "cdr" });
  const writer = encoding === "cdr" ? new Ros2Writer(definitions) : new Ros1Writer(definitions);
  return (message: unknown) => writer.writeMessage(message);
}

export async function bind(channel: Channel, options: ParserOptions = {}) {
  const host = new RecordingHost();
  const parser = unwrap(await createParser(channel, host.parserView("/t"), options));
  const push = (payload: Uint8Array | number[], publishTime?: bigint) =>
    parser.parse({ time: 7n, publishTime, payload: Uint8Array.from(payload) });
  return {
    host,
    push,
    fields: () => host.rows("/t").map((row) => row.fields),
    times: () => host.rows("/t").map((row) => row.time),
    codes: () => host.warnings.map(({ code }) => code),
  };
}

/** Encodes and parses messages, all of which must be accepted. */
export async function load(
  encoding: Encoding,
  types: Record<string, string>,
  messages: unknown[],
  options?: ParserOptions,
) {
  const bound = await bind(channelOf(encoding, types), options);
  const payloads = messages.map(encoderOf(encoding, types));
  for (const payload of payloads) unwrap(bound.push(payload));
  return { ...bound, payloads };
}

export const HEADER = { "std_msgs/Header": "builtin_interfaces/Time stamp\nstring frame_id" };

export const TRANSFORMS = {
  "tf2_msgs/msg/TFMessage": "geometry_msgs/TransformStamped[] transforms",
  "geometry_msgs/TransformStamped": "std_msgs/Header header\nstring child_frame_id\ngeometry_msgs/Transform transform",
  "geometry_msgs/Transform": "geometry_msgs/Vector3 translation",
  "geometry_msgs/Vector3": "float64 x",
  ...HEADER,
};

export const JOINTS = {
  "sensor_msgs/msg/JointState":
    "std_msgs/Header header\nstring[] name\nfloat64[] position\nfloat64[] velocity\nfloat64[] effort",
  ...HEADER,
};

export const DIAGNOSTICS = {
  "diagnostic_msgs/msg/DiagnosticArray": "std_msgs/Header header\ndiagnostic_msgs/DiagnosticStatus[] status",
  "diagnostic_msgs/DiagnosticStatus":
    "byte OK=0\nbyte level\nstring name\nstring message\nstring hardware_id\ndiagnostic_msgs/KeyValue[] values",
  "diagnostic_msgs/KeyValue": "string key\nstring value",
  ...HEADER,
};
