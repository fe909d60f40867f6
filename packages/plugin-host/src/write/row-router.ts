// Lets the user of a host see each row on its way from a plugin to the dataset.

import type { DatasetWriteView, ObjectWriteView, Timestamp } from "@pj/base";

/** The views that rows and objects are written through. */
export interface WriteViews extends DatasetWriteView, ObjectWriteView {}

/** Takes the place of a dataset's views for its source and its parsers. The host sets the properties. */
export interface RowRouter extends WriteViews {
  /** Set once rows come in the order that they were logged, with their sender's stamps. */
  expectsRestarts: boolean;
  /** The topics whose rows come in no order of time even so. The host adds to it. */
  readonly unorderedTopics: Set<string>;
  /** When the message that is being parsed arrived, if it was recorded live. */
  arrival: Timestamp | undefined;
}
