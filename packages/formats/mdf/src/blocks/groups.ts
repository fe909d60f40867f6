// Reads the data groups of a file, and the channel groups whose records each of them holds.
import { LIMITS, PjError } from "@pj/base";
import { assertValid, uniqueNames } from "@pj/format-kit";
import type { Block, BlockReader } from "./block-reader.js";

const HOLDS_VARIABLE_VALUES = 1;
const HAS_REMOTE_MASTER = 8;

/** One kind of record. */
export interface ChannelGroup {
  readonly at: number;
  /** Its topic. */
  name: string;
  readonly firstChannel: number | undefined;
  readonly recordId: number;
  readonly recordCount: number;
  /** A record has `dataBytes` of values, and then `invalidationBytes` of bits that mark some of them as invalid. */
  readonly dataBytes: number;
  readonly invalidationBytes: number;
  /** Whether each record is instead a length (uint32) and that many bytes: the value of another group's channel. */
  readonly isVariable: boolean;
  /** Where the group lies whose master channel gives this one its times, if it has none of its own. */
  readonly masterGroup: number | undefined;
}

/** One stream of records. If each starts with an id, they are of several channel groups in any order. */
export interface DataGroup {
  readonly dataLink: number;
  readonly recordIdBytes: number;
  readonly groups: readonly ChannelGroup[];
}

async function readChannelGroup(blocks: BlockReader, { at, links, data }: Block): Promise<ChannelGroup> {
  const [recordId, recordCount, flags] = [data.size64(), data.size64(), data.uint16()];
  data.skip(6);
  const [dataBytes, invalidationBytes] = [data.uint32(), data.uint32()];
  const isVariable = (flags & HOLDS_VARIABLE_VALUES) !== 0;
  const isSized = isVariable || dataBytes + invalidationBytes <= LIMITS.fileMessageBytes;
  assertValid(isSized, `the records of the group at byte ${at} are longer than 256 MiB`);
  const name = (await blocks.orWarn("a group has lost its name", blocks.text(links[2])))?.trim() ?? "";
  const masterGroup = flags & HAS_REMOTE_MASTER ? links[6] : undefined;
  return {
    at,
    name,
    firstChannel: links[1],
    recordId,
    recordCount,
    dataBytes,
    invalidationBytes,
    isVariable,
    masterGroup,
  };
}

/** Reads all groups, and gives each a name of its own: its acquisition name, or else `group_N`, counted from 0. */
export async function readDataGroups(blocks: BlockReader, first: number | undefined): Promise<DataGroup[]> {
  const dataGroups = await blocks.list(first, "DG", "data group", async ({ at, links, data }) => {
    const recordIdBytes = data.uint8();
    assertValid([0, 1, 2, 4, 8].includes(recordIdBytes), `the block at byte ${at} has a wrong size of record ids`);
    const groups = await blocks.list(links[1], "CG", "channel group", (block) => readChannelGroup(blocks, block));
    return { dataLink: links[2] ?? 0, recordIdBytes, groups };
  });
  const groups = dataGroups.flatMap((each) => each.groups);
  if (groups.length > LIMITS.topicsPerDataset)
    throw new PjError("limit", `the file passes the limit of ${LIMITS.topicsPerDataset} channel groups`);
  // Tools name a group after its raster or its bus, so equal names are usual and no fault.
  const names = uniqueNames(
    groups.map(({ name }, index) => name || `group_${index}`),
    { warn() {} },
  );
  for (const [index, group] of groups.entries()) group.name = names[index]!;
  return dataGroups;
}
