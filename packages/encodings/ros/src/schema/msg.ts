// Reads the text of `.msg`, `.srv` and `.action` files, joined as recorders store them.
import { isBuiltIn } from "../plan.js";
import { type MemberDefinition, type Schema, shortTypeName } from "./definition.js";

// TYPE, a bound on a string, [LENGTH] or [<=BOUND], NAME, then "=" for a constant. A default value may follow.
const MEMBER = /^([A-Za-z][\w/]*)(?:<=\d+)?(?:\s*(\[)\s*(?:(\d+)\s*|<=\s*\d+\s*)?\]\s*|\s+)(\w+)(\s*=)?(?:\s|$|(?<==))/;

const HEADING = /^(MSG|SRV|ACTION):(.*)/;
/** What the parts between lines of `---` are called, by their count: those of a service, and those of an action. */
const PART_SUFFIXES = [[], [""], ["_Request", "_Response"], ["_Goal", "_Result", "_Feedback"]];
const GENERATED_SUFFIX = /(_SendGoal|_GetResult)?_(Event|Request|Response|Goal|Result|Feedback|FeedbackMessage)$/;

/**
 * Reads `.msg` text: the root type, then each type that it uses after a line of `=` and a line `MSG: package/Name`. A
 * service or an action may stand in the root's node, with or without a heading.
 */
export function parseMsg(text: string, typeName: string, isRos2: boolean): Schema {
  const root = shortTypeName(typeName);
  const files = [{ name: root, parts: [[]] as MemberDefinition[][] }];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.split(/[#\0]/, 1)[0]!.trim();
    if (line === "" || line.startsWith("==")) continue;
    const { parts } = files.at(-1)!;
    const [, kind, named] = HEADING.exec(line) ?? [];
    if (kind) {
      // Nothing before the heading of a service is no root, not even an empty one.
      if (kind !== "MSG" && files.length === 1 && parts.flat().length === 0) files.pop();
      files.push({ name: shortTypeName(named!.trim()), parts: [[]] });
      continue;
    }
    if (/^-{3,}$/.test(line) && parts.length < 3) {
      parts.push([]);
      continue;
    }
    const [, type, bracket, length, name, isConstant] = MEMBER.exec(line) ?? [];
    if (!type || !name) throw new Error(`line ${index + 1} is not a field or a constant: "${line.slice(0, 80)}"`);
    if (isConstant) continue;
    parts.at(-1)!.push({ name, type, length: length ? Number(length) : bracket ? "variable" : undefined });
  }
  const types = new Map<string, MemberDefinition[]>();
  for (const { name, parts } of files) {
    const stem = parts.length > 1 ? name.replace(GENERATED_SUFFIX, "") : name;
    for (const [i, suffix] of PART_SUFFIXES[parts.length]!.entries())
      if (!types.get(stem + suffix)?.length) types.set(stem + suffix, parts[i]!);
  }
  return { root, types: qualifyNames(types, isRos2) };
}

/** A type without a package is one of its user's package or, failing that, the one type of that name. */
function qualifyNames(types: Schema["types"], isRos2: boolean): Schema["types"] {
  const onlyTypeNamed = new Map<string, string | undefined>();
  for (const name of types.keys()) {
    const last = name.slice(name.lastIndexOf("/") + 1);
    onlyTypeNamed.set(last, onlyTypeNamed.has(last) ? undefined : name);
  }
  const qualify = (type: string, user: string): string => {
    if (isBuiltIn(type) || type.includes("/")) return shortTypeName(type);
    if (type === "Header" && !isRos2 && types.has("std_msgs/Header")) return "std_msgs/Header";
    const local = user.slice(0, user.lastIndexOf("/") + 1) + type;
    return types.has(local) ? local : (onlyTypeNamed.get(type) ?? local);
  };
  const qualified = new Map<string, MemberDefinition[]>();
  for (const [name, members] of types) {
    qualified.set(
      name,
      members.map((member) => ({ ...member, type: qualify(member.type, name) })),
    );
  }
  return qualified;
}
