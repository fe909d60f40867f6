// The image that a topic shows at a time.
import { isImageMetadata, PjError, unwrap } from "@pj/base";
import type { Frame, RequestOf } from "@pj/client";
import { type Dataset, type Runtime, storedTime } from "@pj/runtime";

const MOST_IMAGE_BYTES = 64 * 2 ** 20;

/** Whether a request may mean an object topic of a dataset. */
export function namesImages(wanted: RequestOf<"image">["topic"], dataset: string, topic: string): boolean {
  return typeof wanted === "string"
    ? wanted === topic || wanted === `${dataset}:${topic}`
    : wanted.dataset === dataset && wanted.topic === topic;
}

/** A path with no dataset means the newest that has the topic. */
function findTopic(
  datasets: readonly Dataset[],
  wanted: RequestOf<"image">["topic"],
): [Dataset, Dataset["objectTopics"][number]] | undefined {
  for (const dataset of datasets.toReversed()) {
    const topic = dataset.objectTopics.find(({ name }) => namesImages(wanted, dataset.name, name));
    if (topic) return [dataset, topic];
  }
  return undefined;
}

/** A topic's last image at or before a time. */
export async function image({ datasets, objects }: Runtime, request: RequestOf<"image">): Promise<Frame | null> {
  const [dataset, topic] = findTopic(datasets, request.topic) ?? [];
  if (!dataset || !topic || !isImageMetadata(topic.metadata)) return null;
  const offsetNs = dataset.displayOffsetNs;
  const entry = unwrap(objects.latestAt(topic.id, storedTime({ dataset }, request.time)));
  if (!entry) return null;
  const key = `${topic.id}/${entry.uid}/${entry.time}`;
  const payload = key === request.have ? undefined : unwrap(await entry.read());
  if (payload && payload.length > MOST_IMAGE_BYTES)
    throw new PjError("limit", `the image has ${payload.length} bytes, and a call gives up to ${MOST_IMAGE_BYTES}`);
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
