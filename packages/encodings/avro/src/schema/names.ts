// Avro's rules for names, and joining schemas that refer to each other by name.

/** An object in a schema. It comes from the input, so nothing in it can be counted on. */
export type Definition = Readonly<Record<string, unknown>>;

/** A name with a dot is full already. */
export function fullName(name: string, namespace: string): string {
  return name.includes(".") || namespace === "" ? name : `${namespace}.${name}`;
}

/** The namespace of a named type, and so of all within it. */
export function namespaceOf({ name, namespace }: Definition, enclosing: string): string {
  if (typeof name === "string" && name.includes(".")) return name.slice(0, name.lastIndexOf("."));
  return typeof namespace === "string" ? namespace : enclosing;
}

/** Defines each of `unused`, by its full name, where the schema first names it, and takes it from the map. */
export function inlineReferences(schema: unknown, unused: Map<string, Definition>, namespace = ""): unknown {
  if (typeof schema === "string") {
    const name = [fullName(schema, namespace), schema].find((each) => unused.has(each));
    if (name === undefined) return schema;
    const definition = { namespace: "", ...unused.get(name) };
    unused.delete(name);
    return inlineReferences(definition, unused);
  }
  if (Array.isArray(schema)) return schema.map((each) => inlineReferences(each, unused, namespace));
  if (typeof schema !== "object" || schema === null) return schema;
  const within = "fields" in schema ? namespaceOf(schema, namespace) : namespace;
  const inline = ([key, value]: [string, unknown]): [string, unknown] => [
    key,
    ["type", "fields", "items", "values"].includes(key) ? inlineReferences(value, unused, within) : value,
  ];
  return Object.fromEntries(Object.entries(schema).map(inline));
}
