// Which topics of images make one camera. When its images change size or encoding, they are stored in a further topic, named
// `TOPIC@LAYOUT`.
import { isImageMetadata } from "@pj/base";
import type { RequestOf } from "@pj/client";
import type { Dataset } from "@pj/runtime";

const isOfCamera = (topic: string, camera: string): boolean => topic === camera || topic.startsWith(`${camera}@`);

/** The cameras of a dataset, each once. */
export function camerasOf({ objectTopics }: Dataset): string[] {
  const names = objectTopics.filter(({ metadata }) => isImageMetadata(metadata)).map(({ name }) => name);
  return names.filter((name) => !names.some((other) => other !== name && isOfCamera(name, other)));
}

/** Whether a request may mean an object topic of a dataset. */
export function namesImages(wanted: RequestOf<"image">["topic"], dataset: string, topic: string): boolean {
  return typeof wanted === "string"
    ? isOfCamera(topic, wanted) || isOfCamera(`${dataset}:${topic}`, wanted)
    : wanted.dataset === dataset && isOfCamera(topic, wanted.topic);
}
