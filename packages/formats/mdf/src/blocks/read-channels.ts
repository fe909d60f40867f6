// Reads the channels of a group, and takes structures, arrays and complex numbers apart.
import { LIMITS, PjError } from "@pj/base";
import { assertValid, tooDeep, warnArrayClamped } from "@pj/format-kit";
import type { Conversions } from "../conversions/read-conversion.js";
import type { Block, BlockReader } from "./block-reader.js";
import { type Channel, faultOf, isNumber, isVirtual, ROLE, TYPE } from "./channel.js";
import type { ChannelGroup } from "./groups.js";

const [IS_ALL_INVALID, HAS_INVALIDATION_BIT] = [1, 2];
/** Set for an array whose first index runs fastest. */
const IS_COLUMN_MAJOR = 0x40;

/** What it takes to read channels. */
export interface ChannelContext {
  readonly blocks: BlockReader;
  readonly conversions: Conversions;
  readonly arrayLimit: number;
}

function checkCount(count: number): void {
  const limit = `the limit of ${LIMITS.fieldsPerTopic} fields`;
  if (count > LIMITS.fieldsPerTopic)
    throw new PjError("limit", `a channel group passes ${limit}; lower \`arrayLimit\``);
}

async function readChannel({ at, links, data }: Block, { blocks, conversions }: ChannelContext): Promise<Channel> {
  const [role, sync, dataType, bitOffset] = [data.uint8(), data.uint8(), data.uint8(), data.uint8()];
  const [byteOffset, bitCount, flags, bit] = [data.uint32(), data.uint32(), data.uint32(), data.uint32()];
  const [, , nameLink, , conversionLink, dataLink = 0, unitLink] = links;
  const name = (await blocks.text(nameLink)).trim();
  const invalidBit = flags & IS_ALL_INVALID ? "all" : flags & HAS_INVALIDATION_BIT ? bit : undefined;
  const conversion = await conversions.read(conversionLink, dataType < 4);
  const unit = (await blocks.orWarn("a channel has lost its unit", blocks.text(unitLink))) || (conversion?.unit ?? "");
  return { at, name, role, sync, dataType, byteOffset, bitOffset, bitCount, invalidBit, conversion, unit, dataLink };
}

/** The channels of a list. Tools often start the name of a member with that of its `parent`, which is then taken off. */
async function readList(
  first: number | undefined,
  parent: string,
  context: ChannelContext,
  depth: number,
): Promise<Channel[]> {
  let count = 0;
  const lists = await context.blocks.list(first, "CN", "channel", async (block) => {
    const channel = await readChannel(block, context);
    const name = parent && channel.name.startsWith(`${parent}.`) ? channel.name.slice(parent.length + 1) : channel.name;
    const parts = await partsOf(channel, block.links[1], context, depth);
    checkCount((count += parts.length));
    return parts.map((part) => ({ ...part, name: name + part.name }));
  });
  return lists.flat();
}

/** The parts of a channel, each named by what follows the channel's own name. */
async function partsOf(
  channel: Channel,
  composition: number | undefined,
  context: ChannelContext,
  depth: number,
): Promise<Channel[]> {
  if (depth > LIMITS.nesting) throw tooDeep();
  const whole = { ...channel, name: "" };
  if (!composition) {
    if (channel.dataType !== TYPE.complex && channel.dataType !== TYPE.complexBigEndian) return [whole];
    const half = { ...whole, dataType: channel.dataType === TYPE.complex ? 4 : 5, bitCount: channel.bitCount / 2 };
    return [
      { ...half, name: ".re" },
      { ...half, name: ".im", byteOffset: half.byteOffset + (half.bitCount >> 3) },
    ];
  }
  const { kind } = await context.blocks.header(composition);
  if (kind === "CA") return elementsOf(channel, await context.blocks.ownedBlock(composition), context, depth);
  if (kind !== "CN" || channel.role === ROLE.variable) {
    context.blocks.report.warn("unsupported", `"${channel.name}" is kept whole: its parts are in a layout of MDF 4.3`);
    return [whole];
  }
  const members = (await readList(composition, channel.name, context, depth + 1)).map((member) => ({
    ...member,
    name: `.${member.name}`,
    invalidBit: member.invalidBit ?? channel.invalidBit,
  }));
  return isNumber(channel) && channel.bitCount <= 64 ? [whole, ...members] : members;
}

async function elementsOf(
  channel: Channel,
  { at, links, data }: Block,
  context: ChannelContext,
  depth: number,
): Promise<Channel[]> {
  const { blocks, arrayLimit } = context;
  data.skip(1);
  const [storage, dimensionCount, flags, byteStep, bitStep] = [
    data.uint8(),
    data.uint16(),
    data.uint32(),
    data.int32(),
    data.uint32(),
  ];
  assertValid(dimensionCount <= LIMITS.nesting, `the array at byte ${at} has ${dimensionCount} dimensions`);
  const sizes = Array.from({ length: dimensionCount }, () => data.size64());
  const parts = await partsOf(channel, links[0], context, depth + 1);
  if (storage !== 0) {
    blocks.report.warn(
      "unsupported",
      `only the first element of "${channel.name}" is read: the others are in records of their own`,
    );
    return parts;
  }
  const stride = byteStep || Math.ceil(channel.bitCount / 8);
  const isLong = sizes.some((size) => size > arrayLimit);
  const isPlain = sizes.length === 1 && !links[0] && isNumber(channel) && !isVirtual(channel) && stride > 0;
  if (isLong && !isPlain) warnArrayClamped(blocks.report, channel.name, arrayLimit);
  checkCount(sizes.reduce((count, size) => count * Math.min(size, arrayLimit), parts.length));

  let elements = [{ name: "", index: 0 }];
  for (const [dimension, size] of sizes.entries()) {
    const faster = flags & IS_COLUMN_MAJOR ? sizes.slice(0, dimension) : sizes.slice(dimension + 1);
    const step = faster.reduce((product, each) => product * each, 1);
    const indexes = sizes.includes(0) ? [] : Array.from({ length: Math.min(size, arrayLimit) }, (_, i) => i);
    elements = elements.flatMap(({ name, index }) =>
      indexes.map((i) => ({ name: `${name}[${i}]`, index: index + i * step })),
    );
  }
  const listed = elements.flatMap(({ name, index }) =>
    parts.map((part) => ({
      ...part,
      name: name + part.name,
      byteOffset: part.byteOffset + index * stride,
      invalidBit: typeof part.invalidBit === "number" ? part.invalidBit + index * bitStep : part.invalidBit,
    })),
  );
  return isLong && isPlain ? [...listed, { ...parts[0]!, longArray: { length: sizes[0]!, stride } }] : listed;
}

/** The channels of a group that can be read. The others are left out with a warning. */
export async function readChannels(group: ChannelGroup, context: ChannelContext): Promise<Channel[]> {
  const channels = await readList(group.firstChannel, "", context, 0);
  return channels.filter((channel) => {
    const fault = faultOf(channel, group.dataBytes);
    if (fault) context.blocks.report.warn(fault[0], `"${group.name}/${channel.name}" is left out: ${fault[1]}`);
    return !fault;
  });
}
