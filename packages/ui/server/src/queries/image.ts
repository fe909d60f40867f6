// The image that a camera shows at a time.
import { isImageMetadata, PjError, type Timestamp, unwrap } from "@pj/base";
import type { Frame, RequestOf } from "@pj/client";
import { type Dataset, type Runtime, storedTime } from "@pj/runtime";
import { abilityOf, type Caller } from "../requests/caller.js";
import { namesImages } from "../state/cameras.js";

const MOST_IMAGE_BYTES = 64 * 2 ** 20;

type Wanted = RequestOf<"image">["topic"];

interface Found {
  readonly topic: Dataset["objectTopics"][number];
  readonly index: number;
  /** In display time. */
  readonly time: Timestamp;
}

/** A camera's last image at or before a time, or else its first after that time. */
function findImage(
  { datasets, objects }: Runtime,
  wanted: Wanted,
  time: Timestamp,
  isAfter = false,
): Found | undefined {
  const topicsOf = ({ name, objectTopics }: Dataset): Dataset["objectTopics"] =>
    objectTopics.filter((topic) => isImageMetadata(topic.metadata) && namesImages(wanted, name, topic.name));
  // A path with no dataset means the newest that has the topic.
  const dataset = datasets.findLast((each) => topicsOf(each).length > 0);
  if (!dataset) return undefined;
  const found = topicsOf(dataset).flatMap((topic) => {
    const index = (unwrap(objects.indexAt(topic.id, storedTime({ dataset }, time))) ?? -1) + (isAfter ? 1 : 0);
    const entry = index < 0 ? undefined : unwrap(objects.entryAt(topic.id, index));
    return entry ? { topic, index, time: entry.time - dataset.displayOffsetNs } : [];
  });
  return found.sort((a, b) => Number(a.time - b.time)).at(isAfter ? 0 : -1);
}

/** The time of the image after, or before, the one that shows at a time. */
export function stepImage(runtime: Runtime, { topic, time, forward }: RequestOf<"stepImage">): Timestamp | null {
  const from = forward ? time : (findImage(runtime, topic, time)?.time ?? time) - 1n;
  return findImage(runtime, topic, from, forward)?.time ?? null;
}

/** A camera's last image at or before a time. */
export async function image(request: RequestOf<"image">, caller: Caller): Promise<Frame | null> {
  const { runtime } = caller;
  const found = findImage(runtime, request.topic, request.time);
  if (!found || !isImageMetadata(found.topic.metadata)) return null;
  const { topic, index, time } = found;
  const entry = unwrap(runtime.objects.entryAt(topic.id, index))!;
  const key = `${topic.id}/${entry.uid}/${entry.time}`;
  const { kind, encoding, width, height, stride } = found.topic.metadata;
  const metadata = { kind, encoding, width, height, stride, bigEndian: topic.metadata["bigEndian"] === true };
  const frame = { key, time, metadata, payload: undefined };
  if (key === request.have) return frame;
  const payload = unwrap(await entry.read());
  if (payload.length > MOST_IMAGE_BYTES)
    throw new PjError("limit", `the image has ${payload.length} bytes, and a call gives up to ${MOST_IMAGE_BYTES}`);
  if (encoding.includes("compressedDepth"))
    return { ...frame, ...(await abilityOf(caller, "depthImages")).decodeDepth(payload, encoding) };
  // A copy, since a payload may be a view of a whole chunk of its file.
  return { ...frame, payload: new Uint8Array(payload) };
}
