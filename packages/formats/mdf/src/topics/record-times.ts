// Gives each record its time: the start of the file plus the group's master channel.
import { isTimestamp, type ReportView, type Timestamp, type TimeUnit } from "@pj/base";
import { type Channel, isNumber, ROLE, SYNC_TIME } from "../blocks/channel.js";
import { physical } from "../conversions/conversion.js";
import type { Records } from "../data/records.js";
import { physicalNumbers, rawNumbers } from "./group-values.js";

/** Below this many seconds, a double holds a count of nanoseconds exactly. */
const MOST_SHORT_SECONDS = 4e6;

/** Records that have a time each. */
export interface TimedRecords extends Records {
  readonly times: BigInt64Array;
}

const isMaster = ({ role }: Channel): boolean => role === ROLE.master || role === ROLE.virtualMaster;

const SECONDS = new Map(Object.entries({ ms: 1e-3, us: 1e-6, µs: 1e-6, ns: 1e-9 }));

/** The standard demands seconds, but some writers have another unit, and not all of those say so. */
function inSeconds(channel: Channel, timeUnit: TimeUnit | undefined): Channel {
  const scale = SECONDS.get(timeUnit ?? channel.unit);
  if (!scale) return channel;
  const { conversion } = channel;
  const { factor, offset } = conversion?.linear ?? { factor: 1, offset: 0 };
  const linear = (conversion?.linear ?? !conversion?.number) && {
    linear: { factor: factor * scale, offset: offset * scale },
  };
  return { ...channel, conversion: { ...linear, number: (raw) => physical(conversion, raw) * scale } };
}

/** The channel that counts seconds, or else a master that counts something else, such as an angle. Some writers name no kind. */
export function findClock(
  channels: readonly Channel[],
  timeUnit: TimeUnit | undefined,
): { channel: Channel; isTime: boolean } | undefined {
  const numbers = channels.filter((channel) => isNumber(channel) && !channel.longArray);
  const master = numbers.find(isMaster);
  if (master && master.sync <= SYNC_TIME) return { channel: inSeconds(master, timeUnit), isTime: true };
  const time = numbers.find(({ sync, role }) => sync === SYNC_TIME && role !== ROLE.sync);
  return time ? { channel: inSeconds(time, timeUnit), isTime: true } : master && { channel: master, isTime: false };
}

/** `start + seconds` for each, in two halves, so that no bigint is made. Gives nothing unless all are short. */
function shortTimes(seconds: Float64Array, start: Timestamp): BigInt64Array | undefined {
  const [startLow, startHigh] = [Number(start & 0xffffffffn), Number(start >> 32n)];
  if (Math.abs(startHigh) > 2 ** 31 - 2 ** 21) return undefined;
  const words = new Int32Array(2 * seconds.length);
  for (let row = 0; row < seconds.length; row++) {
    if (!(Math.abs(seconds[row]!) < MOST_SHORT_SECONDS)) return undefined;
    const ns = Math.floor(seconds[row]! * 1e9 + 0.5) + startLow;
    const high = Math.floor(ns / 2 ** 32);
    words[2 * row] = ns - high * 2 ** 32;
    words[2 * row + 1] = high + startHigh;
  }
  return new BigInt64Array(words.buffer);
}

function nanosecondsOf(seconds: number): bigint | undefined {
  const whole = Math.floor(seconds);
  return Number.isFinite(seconds)
    ? BigInt(whole) * 1_000_000_000n + BigInt(Math.round((seconds - whole) * 1e9))
    : undefined;
}

/** The same for any seconds, and exact where they are a 64-bit count of some whole number of nanoseconds. */
function longOffsets(records: Records, clock: Channel | undefined, seconds: Float64Array): (bigint | undefined)[] {
  const raw = clock && rawNumbers(records, clock);
  const { factor = 0, offset = 0 } = clock?.conversion?.linear ?? {};
  const [tickNs, offsetNs] = [Math.round(factor * 1e9), nanosecondsOf(offset)];
  const isCount = raw instanceof BigInt64Array || raw instanceof BigUint64Array;
  if (!isCount || offsetNs === undefined || !(Math.abs(tickNs / (factor * 1e9) - 1) < 1e-12))
    return Array.from(seconds, nanosecondsOf);
  return Array.from(raw, (ticks) => ticks * BigInt(tickNs) + offsetNs);
}

/**
 * Times some records by the `clock` in `clockRecords`, which are the same records unless another group has the master.
 * With no clock, a record's number counts as seconds. A record whose time cannot be stored is left out.
 */
export function timeRecords(
  records: Records,
  clockRecords: Records,
  clock: Channel | undefined,
  start: Timestamp,
  report: Pick<ReportView, "warn">,
): TimedRecords[] {
  const seconds = clock
    ? physicalNumbers(clockRecords, clock)
    : new Float64Array(records.count).map((_, row) => records.firstRow + row);
  const short = seconds.length === records.count ? shortTimes(seconds, start) : undefined;
  if (short) return [{ ...records, times: short }];

  const times = longOffsets(clockRecords, clock, seconds).map((ns) => ns !== undefined && start + ns);
  const runs: TimedRecords[] = [];
  for (let first = 0, end = 0; first < records.count; first = ++end) {
    while (isTimestamp(times[end])) end++;
    if (end < records.count)
      report.warn(
        "bad-time",
        "a record is left out: its master channel gives no time that can be stored; if that does not count seconds, pass its `timeUnit`",
      );
    if (end === first) continue;
    const run = { starts: records.starts.subarray(first, end), count: end - first, firstRow: records.firstRow + first };
    runs.push({ ...records, ...run, times: BigInt64Array.from(times.slice(first, end) as bigint[]) });
  }
  return runs;
}
