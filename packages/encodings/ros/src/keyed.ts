// Names the entries of transforms, diagnostics and joint states by what they describe, and not by their index.
import type { MessageRow, PathNode } from "@pj/format-kit/flatten";
import type { CdrReader } from "./cdr-reader.js";
import { read, readMember, readStruct, readText, skip, skipElements } from "./decode.js";
import type { Plan, StructReader } from "./plan.js";

type EntryReader = (entry: Plan, parent: PathNode, cursor: CdrReader, row: MessageRow, unnamed: () => PathNode) => void;

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/**
 * The reader for a type whose array entries carry names. A type qualifies by its name and its members, so a look-alike
 * keeps its indexes. An entry with an empty name keeps its index too. The array limit does not apply: a name is no
 * position in an array, so it must not depend on the order of the entries whether it is a field.
 */
export function keyedReaderFor(plan: Plan): StructReader | undefined {
  const entry = plan.members.at(-1)?.plan.element;
  switch (plan.name) {
    case "tf2_msgs/TFMessage":
    case "tf/tfMessage":
      return isTransform(entry) ? entriesReader(plan, readTransform) : undefined;
    case "diagnostic_msgs/DiagnosticArray":
      return isStatus(entry) ? entriesReader(plan, readStatus) : undefined;
    case "sensor_msgs/JointState":
      return hasMembers(plan, "struct string[] float64[] float64[] float64[]") ? jointsReader(plan) : undefined;
    default:
      return undefined;
  }
}

function hasMembers(plan: Plan | undefined, kinds: string | RegExp): plan is Plan {
  const found = plan?.members.map(({ plan: { kind, element } }) => (element ? `${element.kind}[]` : kind)).join(" ");
  return typeof kinds === "string" ? found === kinds : kinds.test(found ?? "");
}

function isTransform(plan: Plan | undefined): boolean {
  return hasMembers(plan, "struct string struct") && hasMembers(plan.members[0]!.plan, /^(uint32 )?struct string$/);
}

function isStatus(plan: Plan | undefined): boolean {
  const isShaped = hasMembers(plan, /^u?int8 string string string struct\[\]$/);
  return isShaped && hasMembers(plan.members[4]!.plan.element, "string string");
}

/** Reads a struct whose last member is an array of named entries, which take the place of that member. */
function entriesReader(struct: Plan, readEntry: EntryReader): StructReader {
  const last = struct.members.length - 1;
  const { name, plan: array } = struct.members[last]!;
  return (node, cursor, row) => {
    for (let i = 0; i < last; i++) readMember(struct, i, node, cursor, row);
    const arrayNode = node.member(last, name);
    const length = cursor.arrayLength(array);
    let index = 0;
    const unnamed = (): PathNode => arrayNode.element(index);
    for (; index < length; index++) readEntry(array.element!, node, cursor, row, unnamed);
  };
}

/** Gives `PARENT.CHILD.translation.x`, `PARENT.CHILD.rotation.w` and `PARENT.CHILD.header.stamp.sec`. */
function readTransform(
  entry: Plan,
  parent: PathNode,
  cursor: CdrReader,
  row: MessageRow,
  unnamed: () => PathNode,
): void {
  const header = entry.members[0]!.plan;
  const frameIndex = header.members.length - 1;
  const start = cursor.offset;
  // The entry's, and its header's.
  cursor.skipStructSize();
  cursor.skipStructSize();
  const headerStart = cursor.offset;
  for (let i = 0; i < frameIndex; i++) skip(header.members[i]!.plan, cursor);
  const frame = readText(cursor, row);
  const child = readText(cursor, row);
  const transformStart = cursor.offset;
  cursor.offset = start;
  if (frame === "" && child === "") return readStruct(entry, unnamed(), cursor, row);

  cursor.offset = headerStart;
  const node = row.entry(parent, frame && child ? `${frame}.${child}` : frame || child);
  for (let i = 0; i < frameIndex; i++) readMember(header, i, node.named("header"), cursor, row);
  cursor.offset = transformStart;
  readStruct(entry.members[2]!.plan, node, cursor, row);
}

/** Gives `NAME.level`, `NAME.message`, `NAME.hardware_id`, and `NAME.KEY` for each value. */
function readStatus(entry: Plan, parent: PathNode, cursor: CdrReader, row: MessageRow, unnamed: () => PathNode): void {
  const start = cursor.offset;
  cursor.skipStructSize();
  skip(entry.members[0]!.plan, cursor);
  const name = readText(cursor, row);
  cursor.offset = start;
  if (name === "") return readStruct(entry, unnamed(), cursor, row);

  cursor.skipStructSize();
  const node = row.entry(parent, name);
  for (let i = 0; i < 4; i++) {
    if (i === 1) skip(entry.members[i]!.plan, cursor);
    else readMember(entry, i, node, cursor, row);
  }
  const { name: arrayName, plan: array } = entry.members[4]!;
  const length = cursor.arrayLength(array);
  for (let i = 0; i < length; i++) {
    cursor.skipStructSize();
    const key = readText(cursor, row) || `${arrayName}[${i}]`;
    const text = readText(cursor, row);
    const number = parseNumber(text.trim());
    row.set(row.entry(node, key, number === undefined ? "string" : "float64"), number ?? text);
  }
}

// Diagnostics send every value as text. An integer that a double would round, such as a serial number, stays text.
function parseNumber(text: string): number | undefined {
  if (text.length > 64 || !NUMBER.test(text)) return undefined;
  const number = Number(text);
  return /^[+-]?\d+$/.test(text) && !Number.isSafeInteger(number) ? undefined : number;
}

/** Gives `NAME.position`, `NAME.velocity` and `NAME.effort`. */
function jointsReader(struct: Plan): StructReader {
  const names = struct.members[1]!;
  const joints: (PathNode | undefined)[] = [];
  return (node, cursor, row) => {
    readMember(struct, 0, node, cursor, row);
    const named = cursor.arrayLength(names.plan);
    for (let i = 0; i < named; i++) {
      const name = readText(cursor, row);
      joints[i] = name === "" ? undefined : row.entry(node, name);
    }

    for (let member = 2; member < struct.members.length; member++) {
      const { name, plan: array } = struct.members[member]!;
      const arrayNode = node.member(member, name);
      const length = cursor.arrayLength(array);
      const kept = named > 0 ? length : row.clamp(arrayNode, length);
      for (let i = 0; i < kept; i++) {
        const joint = i < named ? joints[i] : undefined;
        read(array.element!, joint?.member(member, name, "float64") ?? arrayNode.element(i, "float64"), cursor, row);
      }
      skipElements(array.element!, length - kept, cursor);
    }
  };
}
