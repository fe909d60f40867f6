import { isBuiltIn } from "../plan.js";
import { type MemberDefinition, type Schema, shortTypeName } from "./definition.js";

// TYPE, a bound on a string, [LENGTH] or [<=BOUND], NAME, then "=" for a constant. A default value may follow.
const MEMBER = /^([A-Za-z][\w/]*)(?:<=\d+)?(?:\s*(\[)\s*(?:(\d+)\s*|<=\s*\d+\s*)?\]\s*|\s+)(\w+)(\s*=)?(?:\s|$|(?<==))/;

/** Reads `.msg` text: the root type, then each type that it uses after a line of `=` and a line `MSG: package/Name`. */
export function parseMsg(text: string, typeName: string, isRos2: boolean): Schema {
  const root = shortTypeName(typeName);
  let members: MemberDefinition[] = [];
  const types = new Map([[root, members]]);
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.split(/[#\0]/, 1)[0]!.trim();
    if (line === "" || line.startsWith("==")) continue;
    if (line.startsWith("MSG:")) {
      const name = shortTypeName(line.slice("MSG:".length).trim());
      members = [];
      if (!types.get(name)?.length) types.set(name, members);
      continue;
    }
    const [, type, bracket, length, name, isConstant] = MEMBER.exec(line) ?? [];
    if (!type || !name) throw new Error(`line ${index + 1} is not a field or a constant: "${line.slice(0, 80)}"`);
    if (isConstant) continue;
    members.push({ name, type, length: length ? Number(length) : bracket ? "variable" : undefined });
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
