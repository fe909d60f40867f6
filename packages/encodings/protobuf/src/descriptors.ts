// Reads a channel's schema, which is a set of file descriptors.
import { create, createFileRegistry, type DescExtension, type DescMessage, fromBinary } from "@bufbuild/protobuf";
import * as wkt from "@bufbuild/protobuf/wkt";
import { linkTypes } from "./link-types.js";

// Recorders often leave these out, since every Protobuf library has them built in.
const WELL_KNOWN = [
  wkt.file_google_protobuf_any,
  wkt.file_google_protobuf_duration,
  wkt.file_google_protobuf_empty,
  wkt.file_google_protobuf_field_mask,
  wkt.file_google_protobuf_struct,
  wkt.file_google_protobuf_timestamp,
  wkt.file_google_protobuf_wrappers,
].map((file) => file.proto);

/** Finds a message type, and all extensions, in an encoded `FileDescriptorSet`, whose files may come in any order. */
export function findMessage(
  descriptorSet: Uint8Array,
  typeName: string,
): { root: DescMessage; extensions: DescExtension[] } {
  const given = fromBinary(wkt.FileDescriptorSetSchema, descriptorSet, { readUnknownFields: false }).file;
  const byName = new Map([...WELL_KNOWN, ...given].map((file) => [file.name, file]));
  const seen = new Set<string>();
  const ordered: wkt.FileDescriptorProto[] = [];
  const add = (name: string): void => {
    const file = byName.get(name);
    if (!file || seen.has(name)) return;
    seen.add(name);
    file.dependency.forEach(add);
    ordered.push(file);
  };
  for (const file of given) {
    // An import that is missing does no harm if it served only options or services.
    file.dependency = file.dependency.filter((imported) => byName.has(imported));
    file.service = [];
  }
  linkTypes(given, WELL_KNOWN);
  for (const file of given) add(file.name);

  const registry = createFileRegistry(create(wkt.FileDescriptorSetSchema, { file: ordered }));
  const message = registry.getMessage(typeName.replace(/^\./, ""));
  if (!message) throw new Error("its descriptor set does not define that type");
  return { root: message, extensions: [...registry].filter((each) => each.kind === "extension") };
}
