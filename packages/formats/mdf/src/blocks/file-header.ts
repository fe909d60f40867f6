// Reads the start of a file: its version, what its writer left unfinished, its start time and its comment.
import {
  DateReader,
  isTimestamp,
  type LoadOptions,
  PjError,
  type ReportView,
  type Timestamp,
  unwrap,
  viewOf,
} from "@pj/base";
import { assertValid } from "@pj/format-kit";
import { textBeforeNul } from "@pj/format-kit/columns";
import type { BlockReader } from "./block-reader.js";
import { propertiesOfXml } from "./xml.js";

const ID_BYTES = 64;
const IS_LOCAL_TIME = 1;

/** What a logger that lost power had yet to bring up to date. */
export interface Unfinished {
  readonly recordCounts: boolean;
  readonly lastBlockLength: boolean;
  readonly lastList: boolean;
  readonly valueOffsets: boolean;
}

/** What all groups of a file share. */
export interface FileHeader {
  readonly startTime: Timestamp;
  readonly firstDataGroup: number | undefined;
  readonly unfinished: Unfinished;
}

/** Reads the header, and sets the dataset's metadata. */
export async function readFileHeader(blocks: BlockReader, view: ReportView, options: LoadOptions): Promise<FileHeader> {
  const id = await blocks.bytes(0, ID_BYTES);
  const [mark, version, program] = [0, 8, 16].map((at) => textBeforeNul(id.subarray(at, at + 8)).trim());
  assertValid(mark === "MDF" || mark === "UnFinMF", 'it does not start with "MDF"');
  if (/^[123]\./.test(version!)) {
    const remedy = 'convert it, as asammdf does with MDF("old.mdf").convert("4.10").save("new.mf4")';
    throw new PjError(
      "unsupported",
      `the file is MDF ${version}, and only MDF 4 can be read, not MDF 3 or older; ${remedy}`,
    );
  }
  const { links, data } = await blocks.block(ID_BYTES, "HD");
  const flags = viewOf(id).getUint16(60, true);
  const stated = data.int64();
  data.skip(4);
  const isLocal = (data.uint8() & IS_LOCAL_TIME) !== 0;
  view.setMetadata("mdf_version", version!);
  if (program) view.setMetadata("program", program);
  await blocks.orWarn("the file's comment is left out", readComment(blocks, links[5], view));
  return {
    startTime: isLocal && options.timeZone ? inZone(stated, options.timeZone) : stated,
    firstDataGroup: links[0],
    unfinished: {
      recordCounts: (flags & 0x01) !== 0,
      lastBlockLength: (flags & 0x04) !== 0,
      lastList: (flags & 0x10) !== 0,
      valueOffsets: (flags & 0x40) !== 0,
    },
  };
}

function inZone(local: Timestamp, timeZone: string): Timestamp {
  const seconds = local / 1_000_000_000n;
  const text = new Date(Number(seconds) * 1000).toISOString().slice(0, 19);
  const whole = unwrap(DateReader.create({ timeZone })).read(text);
  return isTimestamp(whole) ? whole + (local % 1_000_000_000n) : local;
}

async function readComment(blocks: BlockReader, at: number | undefined, view: ReportView): Promise<void> {
  if (!at) return;
  const [comment, { data }] = [await blocks.text(at), await blocks.block(at)];
  if (comment) view.setMetadata("comment", comment);
  for (const [name, value] of propertiesOfXml(textBeforeNul(data.take(data.left)))) view.setMetadata(name, value);
}
