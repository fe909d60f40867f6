// Objects: payloads that are stored whole beside the rows, such as images and long arrays.
import type { Timestamp } from "./time.js";

/** Fetches a payload that is not held in memory. It throws or rejects if it cannot, and may be called again. */
export type PayloadFetcher = () => Uint8Array | Promise<Uint8Array>;

/** What a topic of objects says about its payloads. Stores keep it as given. */
export type ObjectMetadata = Readonly<Record<string, string | number | boolean>>;

/** The metadata of a topic whose payloads are images. */
export type ImageMetadata = {
  readonly kind: "image";
  /** `jpeg`, `png`, or a raw layout by its ROS name, such as `rgb8` or `mono16`. */
  readonly encoding: string;
  /** In pixels; 0 where only the compressed payload knows. */
  readonly width: number;
  readonly height: number;
  /** Bytes from one row to the next; 0 for compressed images. */
  readonly stride: number;
};

/** Whether a topic's metadata describes images. */
export function isImageMetadata(metadata: ObjectMetadata): metadata is ImageMetadata {
  const sizes = [metadata["width"], metadata["height"], metadata["stride"]];
  return metadata["kind"] === "image" && typeof metadata["encoding"] === "string" && sizes.every(Number.isInteger);
}

/** An entry of an object topic, with its payload. */
export interface ObjectSample {
  readonly time: Timestamp;
  readonly payload: Uint8Array;
}
