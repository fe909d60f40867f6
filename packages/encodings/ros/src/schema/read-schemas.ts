// Finds a channel's message types, in whichever language its recorder wrote them.
import { type Channel, PjError } from "@pj/base";
import type { Schema } from "./definition.js";
import { withGeneratedTypes } from "./generated.js";
import { parseMsg } from "./msg.js";

const SERVICE_HEADING = /^(SRV|ACTION): /m;

async function parseSchema(text: string, { schemaEncoding, typeName = "" }: Channel, isCdr: boolean): Promise<Schema> {
  const parseIdl = async (idl: string): Promise<Schema> => (await import("./idl.js")).parseIdl(idl, typeName);
  // rosbag2 names the encoding after the types that a service uses, which may be in IDL, and "unknown" if it uses none.
  if (SERVICE_HEADING.test(text)) {
    const sections = text.split(/^(?=(?:MSG|IDL): )/m);
    const inIdl = sections.filter((section) => section.startsWith("IDL:"));
    const { root, types } = parseMsg(
      sections.filter((section) => !section.startsWith("IDL:")).join(""),
      typeName,
      isCdr,
    );
    const used = inIdl.length > 0 ? await parseIdl(inIdl.join("")) : undefined;
    return { root, types: new Map([...(used?.types ?? []), ...types]), details: used?.details };
  }
  if (schemaEncoding === "ros2idl" || schemaEncoding === "omgidl") return parseIdl(text);
  if (!schemaEncoding || /^ros[12]msg$/.test(schemaEncoding)) return parseMsg(text, typeName, isCdr);
  throw new PjError("unsupported", `it is in ${schemaEncoding}, not in ros1msg, ros2msg, ros2idl or omgidl`);
}

/** The channel's schema or, where it has none, each known version of its type. */
export async function readSchemas(channel: Channel, isCdr: boolean): Promise<Schema[]> {
  const { schema, schemaEncoding = "", typeName = "" } = channel;
  if (!schema?.length) {
    const versions = (await import("./common.js")).commonSchemas(typeName, isCdr);
    if (versions.length > 0) return versions;
    // A type with no members has an empty definition, which only its encoding tells from a missing one.
    if (!/^ros[12]msg$/.test(schemaEncoding))
      throw new PjError("unsupported", "the recording has no definition of it, and it is not a common ROS type");
  }
  const parsed = await parseSchema(new TextDecoder().decode(schema), channel, isCdr);
  return [isCdr ? withGeneratedTypes(parsed) : parsed];
}
