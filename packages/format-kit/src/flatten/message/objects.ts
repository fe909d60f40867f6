// Keeps the images and other long byte arrays of messages as objects.
import {
  type ImageMetadata,
  type ObjectMetadata,
  type ObjectTopicId,
  type ParserView,
  type Timestamp,
  unwrap,
} from "@pj/base";
import type { ByteSlice, MessageRow } from "./row.js";

const RAW_IMAGE = /^(sensor_msgs\/Image|foxglove(_msgs)?[./]RawImage)$/;
const COMPRESSED_IMAGE = /^(sensor_msgs|foxglove(_msgs)?)[./]CompressedImage$/;

/** Sends the long byte arrays of one channel to the object store. */
export class SliceTopics {
  readonly #view: ParserView;
  readonly #topic: string;
  readonly #hasSeveral: boolean;
  /** By path, then by the layout of the payload. */
  readonly #topics = new Map<string, Map<string, ObjectTopicId>>();

  constructor(view: ParserView, topic: string, hasSeveral: boolean) {
    this.#view = view;
    this.#topic = topic;
    this.#hasSeveral = hasSeveral;
  }

  push(row: MessageRow, slice: ByteSlice, payload: Uint8Array, time: Timestamp): void {
    const topic = this.#topicFor(slice, imageMetadata(row, slice, payload));
    unwrap(this.#view.pushSlice(topic, time, slice.byteOffset, slice.byteLength));
  }

  // A topic keeps its first metadata, so images of another size or encoding need a topic of their own.
  #topicFor({ node, owner }: ByteSlice, image: ImageMetadata | undefined): ObjectTopicId {
    let layouts = this.#topics.get(node.path);
    if (!layouts) this.#topics.set(node.path, (layouts = new Map<string, ObjectTopicId>()));
    const layout = image ? `${image.encoding}${image.width ? `_${image.width}x${image.height}` : ""}` : "";
    const key = `${layout} ${image?.stride}`;
    const known = layouts.get(key);
    if (known !== undefined) return known;

    let name = this.#hasSeveral ? `${this.#topic}/${node.path}` : this.#topic;
    if (layouts.size > 0) {
      const first = name;
      name += `@${layout}`;
      if ([...layouts.keys()].some((other) => other.startsWith(`${layout} `))) name += `_${image?.stride}`;
      this.#view.warn("type-changed", `the images of "${first}" change their layout; those are in "${name}"`);
    }
    const metadata: ObjectMetadata = { ...(image ?? { kind: "bytes" }), typeName: owner, field: node.path };
    const topic = unwrap(this.#view.ensureObjectTopic(name, metadata));
    layouts.set(key, topic);
    return topic;
  }
}

function imageMetadata(row: MessageRow, slice: ByteSlice, payload: Uint8Array): ImageMetadata | undefined {
  const image = slice.node.parent!;
  const member = (name: string): unknown => row.get(image.children.find((node) => node?.path === image.pathOf(name)));
  const text = (name: string): string => (typeof member(name) === "string" ? (member(name) as string) : "");
  if (RAW_IMAGE.test(slice.owner)) {
    const [width, height, stride] = [Number(member("width")), Number(member("height")), Number(member("step"))];
    const byteOrder = member("is_bigendian") ? { bigEndian: true } : {};
    return { kind: "image", encoding: text("encoding"), width, height, stride, ...byteOrder };
  }
  if (!COMPRESSED_IMAGE.test(slice.owner)) return undefined;
  const encoding = codecOf(payload.subarray(slice.byteOffset)) ?? text("format");
  return { kind: "image", encoding, width: 0, height: 0, stride: 0 };
}

// The `format` member is free text, such as "rgb8; jpeg compressed bgr8", so the bytes are the better evidence.
function codecOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return "jpeg";
  return bytes[0] === 0x89 && bytes[1] === 0x50 && bytes[2] === 0x4e && bytes[3] === 0x47 ? "png" : undefined;
}
