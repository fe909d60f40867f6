import type { FileHandle } from "node:fs/promises";
import { parse } from "@foxglove/rosmsg";
import { MessageWriter } from "@foxglove/rosmsg2-serialization";
import { type IWritable, McapWriter, type McapWriterOptions } from "@mcap/core";
import { seededRandom, START_NS } from "../signals.js";

const XYZ = "float64 x\nfloat64 y\nfloat64 z";
const SHARED_TYPES = Object.entries({
  "std_msgs/Header": "builtin_interfaces/Time stamp\nstring frame_id",
  "geometry_msgs/Vector3": XYZ,
  "geometry_msgs/Point": XYZ,
  "geometry_msgs/Quaternion": `${XYZ}\nfloat64 w`,
  "geometry_msgs/Pose": "Point position\nQuaternion orientation",
  "geometry_msgs/Twist": "Vector3 linear\nVector3 angular",
  "geometry_msgs/PoseWithCovariance": "Pose pose\nfloat64[36] covariance",
  "geometry_msgs/TwistWithCovariance": "Twist twist\nfloat64[36] covariance",
  "builtin_interfaces/Time": "int32 sec\nuint32 nanosec",
}).map(([name, fields]) => `${"=".repeat(80)}\nMSG: ${name}\n${fields}`);

/** A ROS 2 topic to generate. Every message starts with a header. */
export interface RobotTopic {
  readonly topic: string;
  readonly typeName: string;
  readonly fields: readonly string[];
  /** In ticks of 5 ms. */
  readonly period: number;
  /** `signal` gives a noisy sine, and another at each call. */
  message(signal: () => number): object;
}

const vector = (signal: () => number): object => ({ x: signal(), y: signal(), z: signal() });
const rotation = (signal: () => number): object => ({ ...vector(signal), w: signal() });
const diagonal = (size: number): number[] => Array.from({ length: size * size }, (_, i) => (i % (size + 1) ? 0 : 0.01));
const [COVARIANCE_3, COVARIANCE_6] = [diagonal(3), diagonal(6)];

/** 200 Hz. */
export const IMU: RobotTopic = {
  topic: "/imu",
  typeName: "sensor_msgs/msg/Imu",
  fields: ["Quaternion orientation", "Vector3 angular_velocity", "Vector3 linear_acceleration"].flatMap((field) => [
    `geometry_msgs/${field}`,
    `float64[9] ${field.split(" ")[1]}_covariance`,
  ]),
  period: 1,
  message: (signal) => ({
    orientation: rotation(signal),
    orientation_covariance: COVARIANCE_3,
    angular_velocity: vector(signal),
    angular_velocity_covariance: COVARIANCE_3,
    linear_acceleration: vector(signal),
    linear_acceleration_covariance: COVARIANCE_3,
  }),
};

/** 100 Hz. */
export const ODOMETRY: RobotTopic = {
  topic: "/odom",
  typeName: "nav_msgs/msg/Odometry",
  fields: ["string child_frame_id", "geometry_msgs/PoseWithCovariance pose", "geometry_msgs/TwistWithCovariance twist"],
  period: 2,
  message: (signal) => ({
    child_frame_id: "base_link",
    pose: { pose: { position: vector(signal), orientation: rotation(signal) }, covariance: COVARIANCE_6 },
    twist: { twist: { linear: vector(signal), angular: vector(signal) }, covariance: COVARIANCE_6 },
  }),
};

/** Raw colour images of 640 by 480, at 33 Hz. */
export const CAMERA: RobotTopic = {
  topic: "/camera",
  typeName: "sensor_msgs/msg/Image",
  fields: ["uint32 height", "uint32 width", "string encoding", "uint8 is_bigendian", "uint32 step", "uint8[] data"],
  period: 6,
  message: (signal) => {
    const data = new Uint8Array(480 * 1920).fill(128 + 100 * signal());
    return { height: 480, width: 640, encoding: "rgb8", is_bigendian: 0, step: 1920, data };
  },
};

/** Writes about `totalBytes` of messages as MCAP, in chunks of the size that ROS 2 uses, and gives the rows of each topic. */
export async function writeRobotMcap(
  writable: IWritable,
  topics: readonly RobotTopic[],
  totalBytes: number,
  compressChunk?: McapWriterOptions["compressChunk"],
): Promise<Map<string, number>> {
  let savedBytes = 0;
  const compress: typeof compressChunk = (records) => {
    const packed = compressChunk!(records);
    savedBytes += records.length - packed.compressedData.length;
    return packed;
  };
  const writer = new McapWriter({ writable, chunkSize: 768 << 10, ...(compressChunk && { compressChunk: compress }) });
  await writer.start({ profile: "ros2", library: "" });
  const channels = [];
  for (const source of topics) {
    const text = ["std_msgs/Header header", ...source.fields, ...SHARED_TYPES].join("\n");
    const schemaId = await writer.registerSchema({
      name: source.typeName,
      encoding: "ros2msg",
      data: Buffer.from(text),
    });
    const channel = { topic: source.topic, schemaId, messageEncoding: "cdr", metadata: new Map<string, string>() };
    const serializer = new MessageWriter(parse(text, { ros2: true }));
    channels.push({ source, serializer, channelId: await writer.registerChannel(channel) });
  }

  const rowsByTopic = new Map<string, number>();
  const random = seededRandom();
  for (let tick = 0; Number(writable.position()) + savedBytes < totalBytes; tick++) {
    for (const { source, serializer, channelId } of channels.filter((each) => tick % each.source.period === 0)) {
      let column = 0;
      const signal = (): number => Math.sin(tick * 0.001 * ++column) + (random() - 0.5) * 0.01;
      const time = START_NS + BigInt(tick * 5e6 + Math.floor(random() * 1e4));
      const stamp = { sec: Number(time / 1_000_000_000n), nanosec: Number(time % 1_000_000_000n) };
      const data = serializer.writeMessage({ header: { stamp, frame_id: "odom" }, ...source.message(signal) });
      await writer.addMessage({ channelId, sequence: tick, logTime: time, publishTime: time, data });
      rowsByTopic.set(source.topic, (rowsByTopic.get(source.topic) ?? 0) + 1);
    }
  }
  await writer.end();
  return rowsByTopic;
}

/** An empty file, as the MCAP writer takes it. */
export function writableOf(file: FileHandle): IWritable {
  let position = 0n;
  const write = (bytes: Uint8Array): Promise<void> => {
    position += BigInt(bytes.length);
    return file.writeFile(bytes);
  };
  return { position: () => position, write };
}
