// The options of a writer, with their checks and defaults.
import { type LogWriterOptions, PjError, unwrap } from "@pj/base";
import { checkRetention } from "@pj/base/log-rules";
import type { Rotation } from "./backlog.js";

/** How a journal is written. */
export interface JournalOptions extends LogWriterOptions {
  /** How long an append may wait for its sync. With 0, each resolves only when it is durable. Default: 100. */
  readonly syncMs?: number | undefined;
  /** The size at which a segment is finished. Default: 64 MiB, or an eighth of `maxBytes` if that is less. */
  readonly segmentBytes?: number | undefined;
}

/** The options, checked and with their defaults. */
export interface Settings extends LogWriterOptions, Rotation {
  readonly syncMs: number;
}

/** Retention works on whole segments, so what it keeps is split into at least this many. */
const SEGMENTS_RETAINED = 8;
const MOST_SYNC_MS = 3_600_000;

/** Throws if an option is wrong. */
export function settingsOf(options: JournalOptions): Settings {
  unwrap(checkRetention(options));
  const { syncMs = 100, maxBytes = Infinity, retainNs } = options;
  const segmentBytes = options.segmentBytes ?? Math.min(2 ** 26, Math.ceil(maxBytes / SEGMENTS_RETAINED));
  if (!(syncMs >= 0 && syncMs <= MOST_SYNC_MS))
    throw new PjError("bad-argument", `syncs cannot be ${syncMs} ms apart; give from 0 to an hour`);
  if (!(segmentBytes > 0)) throw new PjError("bad-argument", `a segment cannot have ${segmentBytes} bytes; give more`);
  return { ...options, syncMs, segmentBytes, segmentAgeNs: retainNs && retainNs / BigInt(SEGMENTS_RETAINED) };
}
