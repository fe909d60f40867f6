// Resolves the names by which the types of a descriptor set refer to each other.
import type { DescriptorProto, FieldDescriptorProto, FileDescriptorProto } from "@bufbuild/protobuf/wkt";

interface Scope {
  /** With a leading dot, or empty for the root. */
  readonly fullName: string;
  readonly message?: DescriptorProto;
}

/** Every message and enum of a file. */
function typesOf(file: FileDescriptorProto): Scope[] {
  const prefix = file.package ? `.${file.package}` : "";
  const types: Scope[] = [
    ...file.enumType.map(({ name }) => ({ fullName: `${prefix}.${name}` })),
    ...file.messageType.map((message) => ({ fullName: `${prefix}.${message.name}`, message })),
  ];
  for (const { fullName, message } of types) {
    for (const { name } of message?.enumType ?? []) types.push({ fullName: `${fullName}.${name}` });
    for (const nested of message?.nestedType ?? [])
      types.push({ fullName: `${fullName}.${nested.name}`, message: nested });
  }
  return types;
}

/** Looks for a name in a scope, and then in each one around it. */
function resolve(name: string, scope: string, known: ReadonlyMap<string, unknown>): string {
  if (name.startsWith(".")) return name;
  for (let end = scope.length; end > 0; end = scope.lastIndexOf(".", end - 1)) {
    const fullName = `${scope.slice(0, end)}.${name}`;
    if (known.has(fullName)) return fullName;
  }
  return `.${name}`;
}

const isMapEntry = (message: DescriptorProto | undefined): boolean => message?.options?.mapEntry === true;
const lettersOf = (name: string): string => name.replaceAll("_", "").toLowerCase();

/** An entry type serves only the map that it is named after, though its name may be that of another type too. */
function isMap({ name, typeName }: FieldDescriptorProto, { nestedType }: DescriptorProto): boolean {
  const isNamedAfter = [name, `${name}Entry`].map(lettersOf).includes(lettersOf(typeName));
  return isNamedAfter && nestedType.some((nested) => nested.name === typeName && isMapEntry(nested));
}

/**
 * Makes the type names in some files absolute, and has each file import those that define them. protoc writes files
 * like that, but protobuf.js gives relative names and no imports.
 */
export function linkTypes(files: readonly FileDescriptorProto[], builtIn: readonly FileDescriptorProto[]): void {
  const homes = new Map<string, string>();
  for (const file of [...builtIn, ...files])
    for (const { fullName, message } of typesOf(file)) if (!isMapEntry(message)) homes.set(fullName, file.name);
  for (const file of files) {
    const imports = new Set(file.dependency);
    const link = (name: string, scope: string): string => {
      const fullName = resolve(name, scope, homes);
      if ((homes.get(fullName) ?? file.name) !== file.name) imports.add(homes.get(fullName)!);
      return fullName;
    };
    // Most extensions are custom options, whose types a recorder may well have left out. They hold no data.
    const linkExtensions = (owner: { extension: FieldDescriptorProto[] }, scope: string): void => {
      owner.extension = owner.extension.filter((field) => {
        field.extendee = link(field.extendee, scope);
        field.typeName &&= link(field.typeName, scope);
        return homes.has(field.extendee) && (!field.typeName || homes.has(field.typeName));
      });
    };
    linkExtensions(file, `.${file.package}`);
    for (const { fullName, message } of typesOf(file)) {
      if (message) linkExtensions(message, fullName);
      for (const field of message?.field.filter(({ typeName }) => typeName) ?? []) {
        field.typeName = isMap(field, message!) ? `${fullName}.${field.typeName}` : link(field.typeName, fullName);
      }
    }
    file.dependency = [...imports];
  }
}
