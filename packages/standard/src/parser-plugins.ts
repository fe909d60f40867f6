// The part of our plugins that decoding workers have.
import * as avro from "@pj/avro";
import type { Plugin } from "@pj/base";
import * as flatbuffers from "@pj/flatbuffers";
import * as json from "@pj/json";
import * as mavlink from "@pj/mavlink";
import * as protobuf from "@pj/protobuf";
import * as ros from "@pj/ros";
import * as text from "@pj/text";

/** The standard plugins that parse messages, which are all that a decoding worker loads. */
export const PARSER_PLUGINS: readonly Plugin[] = [json, ros, protobuf, flatbuffers, avro, mavlink, text];
