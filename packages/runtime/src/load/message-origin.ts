// Remembers which topics of a dataset came as encoded messages, and from where, so that an export can copy those.
import type { Channel, LoadOptions, SourceView } from "@pj/base";
import type { Report } from "@pj/plugin-host";
import type { Recording } from "./recording.js";

/** A recording of messages. All its runs share this object. */
export interface MessageOrigin {
  readonly recording: Recording;
  readonly options: LoadOptions;
  /** By topic. */
  readonly encodings: ReadonlyMap<string, string>;
  readonly runCount: number;
}

/** What one source has added to a dataset. */
export interface SourceReport extends Report {
  readonly origin?: MessageOrigin | undefined;
  /** What merges have added to the source's times. */
  readonly mergeShiftNs?: bigint | undefined;
}

/** A view that tells of each channel that is bound. */
export function notingChannels(view: SourceView, note: (channel: Channel) => void): SourceView {
  return {
    ...view,
    ensureParserBinding(channel, how) {
      note(channel);
      return view.ensureParserBinding(channel, how);
    },
  };
}
