// Takes apart what a rosbridge server sends: JSON in text frames, and in binary ones CBOR around a serialized message.
import type { RawMessage } from "@pj/base";
import { decode } from "cborg";

/** A string, or a mark of JSON's structure. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]/gs;

/** The text of each member of a JSON object. `JSON.parse` would round the 64-bit integers of a message. */
export function splitMembers(json: string): Map<string, string> {
  const members = new Map<string, string>();
  let [depth, start, key, last] = [0, 0, "", ""];
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    if (depth === 1 && token === ":") [key, start] = [last.slice(1, -1), index + 1];
    else if (depth === 1 && (token === "," || token === "}")) members.set(key, json.slice(start, index));
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    last = token;
  }
  return members;
}

/** A message that was asked for as `cbor-raw`. Its time is the ROS time at which the server got it. Throws if it is none. */
export function readRawFrame(frame: Uint8Array): { topic: string; message: RawMessage } {
  const { topic, msg } = decode(frame) as { topic: string; msg: { secs: number; nsecs: number; bytes: unknown } };
  if (!(msg.bytes instanceof Uint8Array)) throw new Error("it has no bytes");
  return { topic, message: { time: BigInt(msg.secs) * 1_000_000_000n + BigInt(msg.nsecs), payload: msg.bytes } };
}
