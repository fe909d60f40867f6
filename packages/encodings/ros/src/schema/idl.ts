// Parses a schema in IDL, with Foxglove's parser.
import idl from "@foxglove/ros2idl-parser";
import { messageOf } from "@pj/base";
import { tooDeep } from "@pj/format-kit";
import { fromFoxglove, type MemberDefinition, type Schema, shortTypeName } from "./definition.js";
import { preprocess } from "./preprocess.js";

// IDL has no empty structs, so ROS 2 gives them this member. It is padding, not data.
const PLACEHOLDER = "structure_needs_at_least_one_member";

/** Reads OMG IDL as ROS 2 records it. */
export function parseIdl(text: string, typeName: string): Schema {
  const types = new Map<string, MemberDefinition[]>();
  for (const { name = "", definitions } of parseDefinitions(text)) {
    const type = shortTypeName(name);
    const members = fromFoxglove(definitions).filter((member) => member.name !== PLACEHOLDER);
    // The library renames a member of Time and Duration. The plan has both built in, under ROS 2's own names.
    if (!/^builtin_interfaces\/(Time|Duration)$/.test(type)) types.set(type, members);
  }
  return { root: shortTypeName(typeName), types };
}

function parseDefinitions(text: string): ReturnType<typeof idl.parseRos2idl> {
  try {
    return idl.parseRos2idl(preprocess(text.replaceAll(/^(={3,}|IDL: \S+)\r?$/gm, "")));
  } catch (thrown) {
    // The library recurses once for each module or typedef, until the stack is full.
    if (thrown instanceof RangeError) throw tooDeep();
    // A syntax error goes on to list every rule of the grammar that could have applied.
    throw new Error(messageOf(thrown).split("\n", 1)[0]!.slice(0, 200).replace(/:$/, ""), { cause: thrown });
  }
}
