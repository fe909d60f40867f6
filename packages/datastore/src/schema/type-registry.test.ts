import { flattenTypeTree, unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { setUp } from "../../test/setup.js";

const leaf = (type) => ({ kind: "primitive", type });
const struct = (members) => ({
  kind: "struct",
  members: Object.entries(members).map(([name, node]) => ({ name, node })),
});
const point = struct({ x: leaf("float32") });
const pathsOf = (reader, topic) => unwrap(reader.getMetadata(topic)).fields.map(({ path }) => path);

test("a name is registered once, unless registerOrGet finds another structure", () => {
  const registry = setUp().engine.typeRegistry;
  const id = unwrap(registry.registerSchema("Point", point));
  expect(registry.registerSchema("Point", point).error.code).toBe("duplicate-name");
  expect(unwrap(registry.registerOrGet("Point", structuredClone(point)))).toBe(id);
  expect(unwrap(registry.registerOrGet("Point", struct({ x: leaf("float64") })))).toBe(id + 1);
  expect([registry.findSchema("Point"), registry.findSchema(0)]).toEqual([
    { id: 1, name: "Point", tree: point },
    undefined,
  ]);
});

test("evolving a schema adds fields to every topic that shares it, and may do nothing but add", () => {
  const { engine, reader, dataset } = setUp();
  const schema = unwrap(engine.typeRegistry.registerSchema("Point", point));
  const topics = ["a", "b"].map((name) => unwrap(engine.createTopic(dataset, { name, schema })));
  expect(engine.typeRegistry.evolveSchema(schema, struct({ y: leaf("int8") })).error.message).toContain('"x" is gone');
  expect(engine.typeRegistry.evolveSchema(schema, struct({ x: leaf("int8") })).error.message).toContain(
    "was float32 and is now int8",
  );
  unwrap(engine.typeRegistry.evolveSchema(schema, struct({ w: leaf("bool"), x: leaf("float32") })));
  for (const topic of topics) expect(pathsOf(reader, topic)).toEqual(["x", "w"]);
});

test("an evolution that clashes with one topic's own field changes no topic", () => {
  const { engine, reader, dataset } = setUp();
  const schema = unwrap(engine.typeRegistry.registerSchema("Point", point));
  const [a, b] = ["a", "b"].map((name) => unwrap(engine.createTopic(dataset, { name, schema })));
  unwrap(engine.createTopicField(b, { path: "y", type: "string" }));
  expect(engine.typeRegistry.evolveSchema(schema, struct({ x: leaf("float32"), y: leaf("int8") })).ok).toBe(false);
  expect([pathsOf(reader, a), engine.typeRegistry.findSchema(schema).tree]).toEqual([["x"], point]);
});

test("variable arrays take their elements from the schema, at any depth", () => {
  const { engine, writer, reader, dataset } = setUp();
  const tree = struct({
    lines: { kind: "array", element: struct({ id: leaf("uint8"), points: { kind: "array", element: point } }) },
  });
  const topic = unwrap(
    writer.registerTopic(dataset, { name: "map", schema: unwrap(engine.typeRegistry.registerSchema("Map", tree)) }),
  );
  unwrap(writer.expandArray(topic, "lines", 2));
  unwrap(writer.expandArray(topic, "lines[1].points", 1));
  expect(pathsOf(reader, topic)).toEqual(["lines[0].id", "lines[1].id", "lines[1].points[0].x"]);
  expect(writer.expandArray(topic, "lines[0].id", 1).error.code).toBe("type-mismatch");
  expect(unwrap(reader.getTypeTree(topic))).toEqual(tree);
});

test("the tree of a schemaless topic flattens to its fields", () => {
  const { reader, topic } = setUp({ "a.b[0]": "int8" });
  expect([...flattenTypeTree(unwrap(reader.getTypeTree(topic)))]).toEqual([{ path: "a.b[0]", type: "int8" }]);
});

test("a schema that contains itself, or explodes into too many fields, meets a limit", () => {
  const { engine, dataset } = setUp();
  const endless = { kind: "array" };
  endless.element = endless;
  expect(engine.typeRegistry.registerSchema("Loop", endless).error.code).toBe("limit");
  const cube = [1, 2, 3, 4, 5, 6].reduce((element) => ({ kind: "array", length: 64, element }), leaf("int8"));
  const schema = unwrap(engine.typeRegistry.registerSchema("Cube", cube));
  expect(engine.createTopic(dataset, { name: "cube", schema }).error.code).toBe("limit");
});
