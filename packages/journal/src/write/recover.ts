// Repairs the last segment after a crash, and finds the next offset.
import type { ByteSource, Warning } from "@pj/base";
import { Cursors } from "../folder/cursors.js";
import { readMark, resetMark } from "../folder/durable-mark.js";
import { segmentName, segmentsAmong } from "../folder/names.js";
import { changeFile, writeAll } from "../folder/small-files.js";
import type { Crc32, JournalPorts } from "../ports.js";
import { CHUNK_HEADER_BYTES, frameChunk } from "../segment/chunk.js";
import { Definitions, type SegmentStamp } from "../segment/definitions.js";
import { Outline, PREAMBLE } from "../segment/outline.js";
import { isSameBytes } from "../segment/same-bytes.js";
import { SegmentScanner } from "../segment/segment-scanner.js";

interface Patch {
  readonly byteOffset: number;
  readonly bytes: Uint8Array;
}

/** What to do with the last segment. */
type Plan = { readonly endOffset: bigint } & (
  | { readonly kind: "keep-damaged"; readonly damageAt: number }
  | { readonly kind: "remove" }
  | { readonly kind: "finish"; readonly patches: Patch[]; readonly trailer: Patch | undefined }
);

/** Verifies a segment. A fault at or past the mark is a torn tail, and one below it is damage. */
async function planRecovery(
  file: ByteSource,
  stamp: SegmentStamp,
  mark: bigint | undefined,
  crc32: Crc32,
): Promise<Plan> {
  const scanner = new SegmentScanner(file, stamp.firstOffset, crc32);
  const [definitions, outline] = [new Definitions(stamp), new Outline()];
  const holds = async (at: number, bytes: Uint8Array): Promise<boolean> =>
    isSameBytes(await scanner.bytes(at, bytes.length), bytes);
  const patches: Patch[] = (await holds(0, PREAMBLE)) ? [] : [{ byteOffset: 0, bytes: PREAMBLE }];
  let endOffset = stamp.firstOffset;
  let damageAt: number | undefined;

  for (let at, chunk; (at = scanner.byteOffset), (chunk = await scanner.next()); endOffset = chunk.endOffset) {
    if (chunk.byteOffset !== at || chunk.firstOffset !== endOffset) {
      if (damageAt === undefined && mark !== undefined && endOffset >= mark) break;
      damageAt ??= at;
    }
    for (const record of chunk.survey.definitions) definitions.add(record);
    if (damageAt !== undefined) continue;
    const framed = frameChunk(chunk.records, chunk.survey, chunk.crc);
    const indexAt = CHUNK_HEADER_BYTES + framed.recordBytes;
    // Past the mark, bytes are written again: after a failed sync, a cache can hold what the disk never got.
    const isSettled =
      chunk.endOffset <= (mark ?? chunk.endOffset) &&
      (await holds(at, framed.bytes.subarray(0, CHUNK_HEADER_BYTES))) &&
      (await holds(at + indexAt, framed.bytes.subarray(indexAt)));
    if (!isSettled) patches.push({ byteOffset: at, bytes: framed.bytes });
    outline.add(framed);
  }

  const isShort = mark !== undefined && endOffset < mark;
  if (isShort && !(await scanner.isCutShort())) damageAt ??= scanner.byteOffset;
  if (damageAt !== undefined) return { kind: "keep-damaged", damageAt, endOffset: isShort ? mark : endOffset };
  if (endOffset === stamp.firstOffset) return { kind: "remove", endOffset };
  const byteOffset = outline.byteLength;
  const bytes = outline.trailer([...definitions.schemas.values()], [...definitions.channels.values()], crc32);
  const isFinished = file.size === byteOffset + bytes.length && (await holds(byteOffset, bytes));
  return { kind: "finish", endOffset, patches, trailer: isFinished ? undefined : { byteOffset, bytes } };
}

async function carryOut({ folder }: JournalPorts, name: string, plan: Plan): Promise<void> {
  if (plan.kind === "remove") await folder.remove(name);
  else {
    // Even a file that needs no change is synced, as a writer that was killed may not have done so.
    await changeFile(folder, name, async (file) => {
      if (plan.kind !== "finish") return;
      if (plan.trailer) await file.truncate(plan.trailer.byteOffset);
      for (const { bytes, byteOffset } of plan.patches) await writeAll(file, bytes, byteOffset);
      if (plan.trailer) await writeAll(file, plan.trailer.bytes, plan.trailer.byteOffset);
    });
  }
  await folder.sync();
}

/**
 * Makes a journal ready for a new segment, and gives the next offset. It reads only the last segment, as every other
 * was finished and synced before its successor was made. A crash at any step leaves what another run can recover.
 */
export async function recover(ports: JournalPorts, id: string, warn: (warning: Warning) => void): Promise<bigint> {
  const { folder, crc32 } = ports;
  const mark = await readMark(folder, crc32);
  const firstOffset = segmentsAmong(await folder.list()).at(-1);
  const file = firstOffset === undefined ? undefined : await folder.open(segmentName(firstOffset));
  if (firstOffset === undefined || !file) {
    await resetMark(ports, mark ?? 0n);
    return mark ?? 0n;
  }

  const name = segmentName(firstOffset);
  const plan = await planRecovery(file, { id, firstOffset }, mark, crc32);
  const report = (code: string, what: string): void => warn({ code, message: `${name} ${what}`, count: 1 });
  const { endOffset } = plan;
  if (plan.kind === "keep-damaged") {
    report("corrupt", `is damaged at byte ${plan.damageAt}; it is left as it is, and offset ${endOffset} comes next`);
  } else if (endOffset < (mark ?? 0n)) {
    const lost = `the durable messages at offsets ${endOffset} to ${mark! - 1n} are lost, and new ones take their place`;
    report("truncated", `is cut short at byte ${file.size}: ${lost}; check that the disk honours syncs`);
    await new Cursors(folder, id).rewindTo(endOffset);
    await resetMark(ports, endOffset);
  } else if (plan.kind === "remove" || plan.trailer) {
    const cutAt = plan.kind === "remove" ? 0 : plan.trailer!.byteOffset;
    if (cutAt < file.size)
      report("truncated", `had a torn tail, which was cut at byte ${cutAt}; no durable message is lost`);
  }
  await carryOut(ports, name, plan);
  await resetMark(ports, endOffset);
  return endOffset;
}
