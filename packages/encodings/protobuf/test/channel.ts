import { create, createFileRegistry, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import * as wkt from "@bufbuild/protobuf/wkt";
import { type ParserOptions, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import { createParser } from "../src/index.js";

type MessageInit = MessageInitShape<typeof wkt.DescriptorProtoSchema>;

/** Describes a message by lines such as `repeated int32 a`, `map string Point m`, `oneof bool b` or `group Part p`. */
function describeMessage(fullName: string, lines: string[]): MessageInit {
  const nestedType: MessageInit[] = [];
  const field = lines.map((line, i) => {
    const words = line.split(" ");
    const name = words.pop()!;
    let type = words.pop()!;
    if (words[0] === "map") {
      const entry = describeMessage(`${name}Entry`, [`${words[1]} key`, `${type} value`]);
      nestedType.push({ name: entry.name, field: entry.field, options: { mapEntry: true } });
      type = `${fullName}.${name}Entry`;
    }
    const named = type === "Mode" ? "ENUM" : words[0] === "group" ? "GROUP" : "MESSAGE";
    const isScalar = !type.includes(".") && type !== "Mode";
    const kinds = wkt.FieldDescriptorProto_Type;
    return {
      name,
      number: i + 1,
      label: words[0] === "repeated" || words[0] === "map" ? 3 : 1,
      type: kinds[(isScalar ? type.toUpperCase() : named) as keyof typeof kinds],
      ...(isScalar ? {} : { typeName: type === "Mode" ? `.${fullName}.Mode` : `.${type}` }),
      ...(words[0] === "oneof" ? { oneofIndex: 0 } : {}),
    };
  });
  const oneofDecl = lines.some((line) => line.startsWith("oneof")) ? [{ name: "choice" }] : [];
  const enumType = [
    {
      name: "Mode",
      value: [
        { name: "OFF", number: 0 },
        { name: "BACK", number: -1 },
      ],
    },
  ];
  return { name: fullName.split(".").at(-1), field, nestedType, oneofDecl, enumType };
}

/** A channel of the first type, and bufbuild's serializer for it. The descriptor set lacks the file of `Timestamp`. */
export function channelOf(types: Record<string, string[]>, syntax = "proto3", features = {}) {
  const typeName = Object.keys(types)[0]!;
  const timestamp = wkt.file_google_protobuf_timestamp.proto;
  const file = create(wkt.FileDescriptorProtoSchema, {
    name: "test.proto",
    package: typeName.split(".")[0],
    // protoc names no syntax for proto2.
    ...(syntax === "proto2" ? {} : { syntax }),
    ...(syntax === "editions" ? { edition: wkt.Edition.EDITION_2023, options: { features } } : {}),
    dependency: [timestamp.name],
    messageType: Object.entries(types).map(([name, lines]) => describeMessage(name, lines)),
  });
  const schema = toBinary(wkt.FileDescriptorSetSchema, create(wkt.FileDescriptorSetSchema, { file: [file] }));
  const encode = (message: object) => {
    const desc = createFileRegistry(file, () => timestamp).getMessage(typeName)!;
    return toBinary(desc, create(desc, message as never));
  };
  return { topic: "t", encoding: "protobuf", typeName, schemaEncoding: "protobuf", schema, encode };
}

export async function bind(channel: ReturnType<typeof channelOf>, options: ParserOptions = {}) {
  const host = new RecordingHost();
  const parser = unwrap(await createParser(channel, host.parserView("t"), options));
  const push = (payload: Uint8Array | number[]) => parser.parse({ time: 7n, payload: Uint8Array.from(payload) });
  /** The fields of the row that messages give when they are sent as one. */
  const fieldsOf = (...parts: object[]) => {
    unwrap(push(parts.flatMap((part) => [...channel.encode(part)])));
    return host.rows("t").at(-1)!.fields;
  };
  return { host, push, fieldsOf, codes: () => host.warnings.map(({ code }) => code) };
}
