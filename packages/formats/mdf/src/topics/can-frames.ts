// Takes CAN frames from a group that logs a bus, whose channels ASAM's standard for that names.
import { type FrameWriter, MOST_FRAME_BYTES } from "@pj/format-kit/can";
import { isValid, type ReportView } from "@pj/base";
import { type Channel, isNumber } from "../blocks/channel.js";
import { type GroupValues, physicalNumbers } from "./group-values.js";
import type { TimedRecords } from "./record-times.js";

const FRAME = "CAN_DataFrame";
/** The length of the data for each length code of CAN FD. */
const FD_LENGTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 20, 24, 32, 48, 64];

/** Whether a channel is a data frame or a part of one. */
export const isOfFrame = ({ name }: Channel): boolean => name === FRAME || name.startsWith(`${FRAME}.`);

/** Hands the frames in some records on. */
export type WriteFrames = (records: TimedRecords, frames: FrameWriter) => Promise<void>;

/** Gives nothing unless a group holds data frames. */
export function findFrames(values: GroupValues, report: Pick<ReportView, "warn">): WriteFrames | undefined {
  const part = (name: string): Channel | undefined =>
    values.channels.find((channel) => channel.name === `${FRAME}.${name}`);
  const firstByte = part("DataBytes[0]");
  const byteCount = values.channels.filter(({ name }) => name.startsWith(`${FRAME}.DataBytes[`)).length;
  const [idChannel, dataChannel] = [
    part("ID"),
    firstByte ? { ...firstByte, bitCount: 8 * byteCount } : part("DataBytes"),
  ];
  if (!idChannel || !isNumber(idChannel) || !dataChannel) return undefined;
  const parts = ["IDE", "BusChannel", "DataLength", "DLC"].map(part);

  return async (records, frames) => {
    const ids = physicalNumbers(records, idChannel);
    const [extended, buses, lengths, codes] = parts.map((each) =>
      each && isNumber(each) ? physicalNumbers(records, each) : undefined,
    );
    const [data, validity] = [await values.bytes(records, dataChannel), values.validity(records, idChannel)];
    let [busNumber, bus, lostCount] = [buses?.[0] ?? 1, frames.bus(`CAN${buses?.[0] ?? 1}`), 0];
    for (let row = 0; row < records.count; row++) {
      const bytes = data[row];
      if (!isValid(validity, row)) continue;
      const stated = lengths?.[row] ?? FD_LENGTHS[codes?.[row] ?? 15] ?? 0;
      if (!bytes && stated > 0) {
        lostCount++;
        continue;
      }
      if (buses && buses[row] !== busNumber) bus = frames.bus(`CAN${(busNumber = buses[row]!)}`);
      // Many writers mark an extended id by its bit 31, with or without a channel for that.
      const isExtended = ids[row]! > 0x7ff || ids[row]! < 0 || extended?.[row] === 1;
      const length = Math.max(0, Math.min(stated, bytes?.length ?? 0, MOST_FRAME_BYTES)) | 0;
      bus.add(records.times[row]!, 0, ids[row]!, isExtended, bytes ?? records.bytes, 0, length);
    }
    if (lostCount > 0)
      report.warn("bad-message", "CAN frames whose data is missing from the file are left out", lostCount);
  };
}
