import * as arrow from "@pj/arrow-import/plugin";
import type { Plugin } from "@pj/base";
import * as csv from "@pj/csv";
import * as journal from "@pj/journal/plugin";
import * as json from "@pj/json";
import * as mcap from "@pj/mcap";
import * as parquet from "@pj/parquet";
import * as protobuf from "@pj/protobuf";
import * as ros from "@pj/ros";
import * as rosbag from "@pj/rosbag";
import * as websocket from "@pj/sockets";
import * as ulog from "@pj/ulog";
import { demoStream } from "./demo/demo-stream.js";

/** The plugins that run anywhere. Each loads its real code on first use. */
export const STANDARD_PLUGINS: readonly Plugin[] = [
  ulog,
  mcap,
  rosbag,
  journal,
  csv,
  json,
  arrow,
  parquet,
  ros,
  protobuf,
  websocket,
  demoStream,
];
