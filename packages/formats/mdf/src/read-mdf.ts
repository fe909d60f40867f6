// Reads an MDF 4 file: first the blocks that describe it, and then the data of each group that is wanted.
import {
  type ByteSource,
  DEFAULT_ARRAY_LIMIT,
  type LoadOptions,
  OK,
  PjError,
  type Result,
  type SourceView,
  WarningLog,
  warnOfAll,
} from "@pj/base";
import type { FrameWriter } from "@pj/format-kit/can";
import { failureOf } from "@pj/format-kit";
import { BlockReader } from "./blocks/block-reader.js";
import { readFileHeader } from "./blocks/file-header.js";
import { readDataGroups } from "./blocks/groups.js";
import { GroupReader } from "./group-reader.js";

async function read(source: ByteSource, view: SourceView, options: LoadOptions): Promise<void> {
  const damage = new WarningLog();
  const blocks = new BlockReader(source, { warn: (code, message, count) => damage.add(code, message, count) });
  const header = await readFileHeader(blocks, view, options);
  const dataGroups = await readDataGroups(blocks, header.firstDataGroup);
  const [fault] = damage.list();
  if (fault && dataGroups.every(({ groups }) => groups.length === 0))
    throw new PjError(fault.code, `${fault.message}, and nothing else says what its data means`);

  let frames: FrameWriter | undefined;
  const reader = new GroupReader(blocks, header.unfinished, dataGroups, {
    view,
    startTime: header.startTime,
    timeUnit: options.timeUnit,
    arrayLimit: options.arrayLimit ?? DEFAULT_ARRAY_LIMIT,
    frames: async () => (frames ??= new (await import("@pj/format-kit/can")).FrameWriter(view, options)),
  });
  await reader.readAll();
  frames?.finish();
  warnOfAll(view, damage.list());
  view.progress(1, 1);
}

/** Reads a file. It holds a few megabytes of records at a time, whatever the size of the file. */
export async function readMdf(source: ByteSource, view: SourceView, options: LoadOptions): Promise<Result> {
  try {
    await read(source, view, options);
    return OK;
  } catch (thrown) {
    return failureOf(thrown, "MDF 4");
  }
}
