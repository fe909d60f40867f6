// The list of our plugins. A new format, encoding or transport gets a line here, or in `node/create-runtime.ts`.
import * as ardupilot from "@pj/ardupilot";
import * as arrow from "@pj/arrow-import/plugin";
import * as avro from "@pj/avro";
import type { Plugin } from "@pj/base";
import * as compressed from "@pj/compressed";
import * as can from "@pj/can";
import * as csv from "@pj/csv";
import { demoStream } from "@pj/demo";
import * as journal from "@pj/journal/plugin";
import * as flatbuffers from "@pj/flatbuffers";
import * as json from "@pj/json";
import * as mavlink from "@pj/mavlink";
import * as mcap from "@pj/mcap";
import * as mdf from "@pj/mdf";
import * as parquet from "@pj/parquet";
import * as protobuf from "@pj/protobuf";
import * as ros from "@pj/ros";
import * as rosbag from "@pj/rosbag";
import * as webSerial from "@pj/serial/web";
import * as websocket from "@pj/sockets";
import * as text from "@pj/text";
import * as ulog from "@pj/ulog";

/** The plugins that run anywhere. Each loads its real code on first use. */
export const STANDARD_PLUGINS: readonly Plugin[] = [
  ulog,
  ardupilot,
  mavlink,
  mdf,
  can,
  mcap,
  rosbag,
  journal,
  csv,
  json,
  arrow,
  parquet,
  compressed,
  ros,
  protobuf,
  flatbuffers,
  avro,
  text,
  websocket,
  ...(webSerial.hasWebSerial() ? [webSerial] : []),
  demoStream,
];
