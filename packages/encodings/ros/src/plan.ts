// Works out once, from a schema, how each member of a message is to be read.
import { LIMITS, type PrimitiveType } from "@pj/base";
import { BYTES_OF_TYPE, tooDeep } from "@pj/format-kit";
import type { MessageRow, PathNode } from "@pj/format-kit/flatten";
import type { CdrReader } from "./cdr-reader.js";
import type { Extensibility, MemberDefinition, Schema } from "./schema/definition.js";

/** Reads a struct in a way of its own. */
export type StructReader = (node: PathNode, cursor: CdrReader, row: MessageRow) => void;

interface Member extends Pick<MemberDefinition, "name" | "isOptional" | "labels"> {
  readonly plan: Plan;
  readonly id: number;
}

const NO_IDS: ReadonlyMap<number, number> = new Map();

/** How to read one type. Every plan has the same shape, which keeps the decoder's loops monomorphic. */
export class Plan {
  readonly kind: PrimitiveType | "wstring" | "struct" | "array";
  /** The name of a struct's type. For an array, that of the struct that it is a member of. */
  readonly name: string;
  /** The type of the field, for a single value. */
  type: PrimitiveType | undefined = undefined;
  /** The size of a number or a bool; 0 for all else. */
  width = 0;
  /** The fewest bytes that a value takes. */
  leastBytes = -1;
  members: Member[] = [];
  extensibility: Extensibility | undefined = undefined;
  /** Whether it is a struct whose members, if it is final, are all there and simply follow each other. */
  isPlain = true;
  /** What a struct takes if it has no members. */
  paddingBytes = 0;
  indexById: ReadonlyMap<number, number> = NO_IDS;
  /** For a union: the index of the member that each value of its discriminator chooses, and that any other does. */
  cases: ReadonlyMap<number, number> | undefined = undefined;
  defaultCase: number | undefined = undefined;
  reader: StructReader | undefined = undefined;
  element: Plan | undefined = undefined;
  /** An array's fixed length, or -1. */
  length = -1;
  isByteArray = false;
  /** Whether it is an array that has its size before it in XCDR2. */
  isSized = false;

  constructor(kind: Plan["kind"], name = "") {
    this.kind = kind;
    this.name = name;
  }
}

/** The size of each built-in type. That of a string varies, and is given as 0. */
const WIDTHS = new Map(Object.entries({ ...BYTES_OF_TYPE, byte: 1, char: 1, string: 0, wstring: 0 }));

export function isBuiltIn(type: string): boolean {
  return WIDTHS.has(type) || type === "time" || type === "duration";
}

/** Links a schema's types into the plan of its root. The plan has a cycle where a type holds an array of itself. */
export function planSchema(schema: Schema, isCdr: boolean, readerFor?: (plan: Plan) => StructReader | undefined): Plan {
  const structs = new Map<string, Plan>();

  const planType = (type: string, depth: number): Plan => {
    if (WIDTHS.has(type)) return planValue(type, isCdr);
    if (depth > LIMITS.nesting) throw tooDeep();
    let plan = structs.get(type);
    if (plan) return plan;
    const members = schema.types.get(type) ?? timeMembers(type, isCdr);
    if (!members) throw new Error(`it does not define the type "${type}"`);
    structs.set(type, (plan = new Plan("struct", type)));
    const { extensibility, isUnion, isPadded = isCdr } = schema.details?.get(type) ?? {};
    let id = -1;
    plan.members = members.map((member) => {
      const { name, isOptional, labels } = member;
      return { name, isOptional, labels, id: (id = member.id ?? id + 1), plan: planMember(member, type, depth + 1) };
    });
    plan.extensibility = extensibility;
    plan.isPlain = !isUnion && !members.some(({ isOptional }) => isOptional);
    plan.paddingBytes = Number(isPadded);
    if (isUnion) planCases(plan);
    return plan;
  };

  const planMember = (member: MemberDefinition, owner: string, depth: number): Plan => {
    const { type, length, innerLengths = [], isEnum = false } = member;
    const innermost = planType(type, depth);
    if (length === undefined) return innermost;
    const array = [length, ...innerLengths].reduceRight((inner, size) => planArray(inner, size, owner), innermost);
    array.isByteArray = innerLengths.length === 0 && !isEnum && /^(uint8|byte|char)$/.test(type);
    array.isSized = innermost.width === 0 || isEnum;
    return array;
  };

  const root = planType(schema.root, 1);
  if (root.kind !== "struct") throw new Error(`"${schema.root}" is not a message type`);
  for (const plan of structs.values()) {
    measure(plan, new Set());
    // What takes no bytes holds no values. Without it, the work of decoding is bounded by the size of the message.
    plan.members = plan.members.filter((member) => measure(member.plan, new Set()) > 0 || !plan.isPlain);
    plan.indexById = new Map(plan.members.map(({ id }, index) => [id, index]));
  }
  // Those readers know only the layout of ROS.
  const isRosLike = [...structs.values()].every(({ isPlain, extensibility }) => isPlain && !extensibility);
  if (isRosLike) for (const plan of structs.values()) plan.reader = readerFor?.(plan);
  return root;
}

function planArray(element: Plan, length: number | "variable", owner: string): Plan {
  if (length !== "variable" && !(length >= 0 && length < 2 ** 32)) throw new Error(`an array has length ${length}`);
  const array = new Plan("array", owner);
  array.element = element;
  array.length = length === "variable" ? -1 : length;
  return array;
}

function planCases(union: Plan): void {
  const { members } = union;
  if (members[0]!.plan.width === 0) throw new Error(`the discriminator of "${union.name}" is no number`);
  union.cases = new Map(members.flatMap(({ labels = [] }, index) => labels.map((label) => [label, index] as const)));
  if (members.length > 1 && !members.at(-1)!.labels) union.defaultCase = members.length - 1;
}

function planValue(name: string, isCdr: boolean): Plan {
  const kind = name === "char" ? "uint8" : name === "byte" ? (isCdr ? "uint8" : "int8") : name;
  const plan = new Plan(kind as PrimitiveType | "wstring");
  plan.type = kind === "wstring" ? "string" : (kind as PrimitiveType);
  plan.width = WIDTHS.get(name)!;
  plan.leastBytes = plan.width || 4;
  return plan;
}

function timeMembers(type: string, isCdr: boolean): MemberDefinition[] | undefined {
  if (!/^(time|duration|builtin_interfaces\/(Time|Duration))$/.test(type)) return undefined;
  const ros1Type = type === "time" ? "uint32" : "int32";
  return [
    { name: "sec", type: isCdr ? "int32" : ros1Type },
    isCdr ? { name: "nanosec", type: "uint32" } : { name: "nsec", type: ros1Type },
  ];
}

function measure(plan: Plan, open: Set<Plan>): number {
  if (plan.leastBytes >= 0) return plan.leastBytes;
  if (plan.element) {
    return (plan.leastBytes = plan.length < 0 ? 4 : plan.length && plan.length * measure(plan.element, open));
  }
  // Such a type may hold any few of its members, or itself.
  if (!plan.isPlain || plan.extensibility === "mutable") return (plan.leastBytes = 1);
  if (open.has(plan)) throw new Error(`"${plan.name}" contains itself, so its messages would never end`);
  if (open.add(plan).size > LIMITS.nesting) throw tooDeep();
  const bytes = plan.members.reduce((sum, member) => sum + measure(member.plan, open), 0);
  open.delete(plan);
  return (plan.leastBytes = plan.extensibility === "appendable" ? 1 : Math.max(bytes, plan.paddingBytes));
}

/** How many byte arrays of a message can pass the array limit: 0, 1, or 2 for more. */
export function countByteArrays(plan: Plan, arrayLimit: number, counts: Map<Plan, number> = new Map()): number {
  if (plan.isByteArray) return plan.length < 0 || plan.length > arrayLimit ? 1 : 0;
  if (plan.element) return countByteArrays(plan.element, arrayLimit, counts) > 0 ? 2 : 0;
  const known = counts.get(plan);
  if (known !== undefined) return known;
  // A type that is met again inside itself repeats whatever it holds.
  counts.set(plan, 1);
  const count = plan.members.reduce((sum, member) => sum + countByteArrays(member.plan, arrayLimit, counts), 0);
  counts.set(plan, Math.min(count, 2));
  return Math.min(count, 2);
}
