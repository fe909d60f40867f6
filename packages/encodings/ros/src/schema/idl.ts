// Parses a schema in IDL, with Foxglove's parser.
import idl, { type IDLMessageDefinition, type IDLMessageDefinitionField } from "@foxglove/omgidl-parser";
import { messageOf } from "@pj/base";
import { tooDeep } from "@pj/format-kit";
import {
  type Extensibility,
  type MemberDefinition,
  type Schema,
  shortTypeName,
  type TypeDetails,
} from "./definition.js";
import { preprocess } from "./preprocess.js";

type Annotations = IDLMessageDefinitionField["annotations"];

// ROS 2 gives an empty struct this member. It is padding, not data.
const PLACEHOLDER = "structure_needs_at_least_one_member";
const FORMS: readonly Extensibility[] = ["final", "appendable", "mutable"];
/** The parser drops what is said of an enum, and wants a constant where `@extensibility` has a word. */
const NARROW_ENUM = /@bit_bound\s*\(\s*(?:value\s*=\s*)?(\d+)\s*\)[^;{]*?\benum\s+(\w+)/g;
const EXTENSIBILITY = /@extensibility\s*\(\s*(?:value\s*=\s*)?(\w+?)(?:_EXTENSIBILITY)?\s*\)/g;

/** Reads OMG IDL, as ROS 2 or any other DDS system records it. */
export function parseIdl(given: string, typeName: string): Schema {
  const text = preprocess(given.replaceAll(/^(={3,}|IDL: \S+)\r?$/gm, "")).replaceAll(
    EXTENSIBILITY,
    (_, word: string) => `@${word.toLowerCase().replace("extensible", "appendable")}`,
  );
  const enumTypes = narrowEnums(text);
  const types = new Map<string, MemberDefinition[]>();
  const details = new Map<string, TypeDetails>();
  for (const definition of parseDefinitions(text)) {
    if (definition.aggregatedKind === "module") continue;
    const type = shortTypeName(definition.name ?? "");
    const extensibility = FORMS.find((form) => definition.annotations?.[form]);
    if (extensibility === "mutable" && /@hashid|@autoid(?!\s*\(\s*SEQUENTIAL)/.test(text))
      throw new Error(`the members of "${type}" may have hashed ids, which cannot be read`);
    if (definition.aggregatedKind === "struct") {
      const fields = definition.definitions.filter(({ name, isConstant }) => !isConstant && name !== PLACEHOLDER);
      types.set(
        type,
        fields.map((field) => memberOf(field, enumTypes)),
      );
      details.set(type, { extensibility, isPadded: definition.definitions.some(({ name }) => name === PLACEHOLDER) });
    } else {
      const { switchType, cases, defaultCase } = definition;
      const switched = new RegExp(`union\\s+${lastPart(definition.name)}\\s+switch\\s*\\(\\s*([\\w:]+)`).exec(
        text,
      )?.[1];
      types.set(type, [
        { name: "_d", type: enumTypes.get(lastPart(switched)) ?? switchType },
        ...cases.map(({ type: field, predicates }) => ({
          ...memberOf(field, enumTypes),
          labels: predicates.map(Number),
        })),
        ...(defaultCase ? [memberOf(defaultCase, enumTypes)] : []),
      ]);
      details.set(type, { extensibility, isUnion: true, isPadded: false });
    }
  }
  return { root: shortTypeName(typeName.replace(/^::/, "")), types, details };
}

function lastPart(name = ""): string {
  return name.split("::").at(-1)!;
}

/** The type of each enum that takes fewer than four bytes, by its own name. */
function narrowEnums(text: string): Map<string, string> {
  const narrow = [...text.matchAll(NARROW_ENUM)].filter(([, bits]) => Number(bits) <= 16);
  return new Map(narrow.map(([, bits, name]) => [name!, Number(bits) <= 8 ? "uint8" : "uint16"]));
}

function parameterOf(annotations: Annotations, name: string): unknown {
  const annotation = annotations?.[name];
  if (!annotation || annotation.type === "no-params") return annotation && true;
  return annotation.type === "const-param" ? annotation.value : annotation.namedParams["value"];
}

function memberOf(field: IDLMessageDefinitionField, enumTypes: ReadonlyMap<string, string>): MemberDefinition {
  const { name, type, isArray, arrayLengths, annotations } = field;
  // The parser gives it, but its types leave it out.
  const { enumType } = field as { enumType?: string };
  const id = parameterOf(annotations, "id");
  return {
    name,
    type: enumTypes.get(lastPart(enumType)) ?? shortTypeName(type),
    length: isArray ? (arrayLengths?.[0] ?? "variable") : undefined,
    innerLengths: arrayLengths?.slice(1),
    isEnum: enumType !== undefined,
    isOptional: parameterOf(annotations, "optional") === true,
    id: typeof id === "number" ? id : undefined,
  };
}

function parseDefinitions(text: string): IDLMessageDefinition[] {
  try {
    return idl.parseIDL(text);
  } catch (thrown) {
    // The library recurses once for each module or typedef, until the stack is full.
    if (thrown instanceof RangeError) throw tooDeep();
    // A syntax error goes on to list every rule of the grammar that could have applied.
    throw new Error(messageOf(thrown).split("\n", 1)[0]!.slice(0, 200).replace(/:$/, ""), { cause: thrown });
  }
}
