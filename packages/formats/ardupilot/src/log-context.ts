// The state that lasts while one log is read.
import type { SourceView } from "@pj/base";
import type { RecordSorter } from "@pj/format-kit/columns";
import type { Definitions } from "./definitions.js";
import type { SideTopics } from "./side-topics.js";

/** What the topics of one log share. */
export interface LogContext {
  readonly view: SourceView;
  readonly definitions: Definitions;
  readonly sorter: RecordSorter;
  readonly side: SideTopics;
  readonly arrayLimit: number;
  /** The members of the format that each name stands for, since a script may reuse a name for other values. */
  readonly formatOfName: Map<string, string>;
}
