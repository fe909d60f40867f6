import { isImageMetadata, PjError, unwrap } from "@pj/base";
import type { Runtime } from "@pj/runtime";
import type { Frame } from "../protocol/answers.js";
import type { RequestOf } from "../protocol/api.js";
import { toStored } from "./locate.js";

const MOST_IMAGE_BYTES = 64 * 2 ** 20;

/** A topic's last image at or before a time. */
export async function image({ datasets, objects }: Runtime, request: RequestOf<"image">): Promise<Frame | null> {
  const dataset = datasets.find(({ name }) => name === request.dataset);
  const topic = dataset && objects.findTopic(dataset.id, request.topic);
  if (!topic || !isImageMetadata(topic.metadata)) return null;
  const offsetNs = dataset.displayOffsetNs;
  const entry = unwrap(objects.latestAt(topic.id, toStored(request.time, offsetNs)));
  if (!entry) return null;
  const key = `${topic.id}/${entry.uid}/${entry.time}`;
  const payload = key === request.have ? undefined : unwrap(await entry.read());
  if (payload && payload.length > MOST_IMAGE_BYTES)
    throw new PjError("limit", `the image has ${payload.length} bytes, and the viewer shows up to ${MOST_IMAGE_BYTES}`);
  const { kind, encoding, width, height, stride } = topic.metadata;
  const metadata = {
    kind,
    encoding,
    width,
    height,
    stride,
    bigEndian: Reflect.get(topic.metadata, "bigEndian") === true,
  };
  // A copy, since a payload may be a view of a whole chunk of its file.
  return { key, time: entry.time - offsetNs, metadata, payload: payload && new Uint8Array(payload) };
}
