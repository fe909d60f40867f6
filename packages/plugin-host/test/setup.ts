import { unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { ObjectStore } from "@pj/object-store";
import { PluginRegistry, SourceHost } from "../src/index.js";

/** A plugin from the parts of its manifest and its functions. */
export const pluginOf = (manifest, roles = {}) => ({
  manifest: { name: "mine", contractVersion: 1, ...manifest },
  ...roles,
});

/** A host over fresh stores. `contents` gives each topic's rows as `[time, { path: value }]`. */
export function setUp(list = [], settings = {}) {
  const [engine, objects, plugins] = [new DataEngine(), new ObjectStore(), new PluginRegistry()];
  for (const plugin of list) unwrap(plugins.add(plugin));
  const dataset = unwrap(engine.createDataset({ name: "run" }));
  const host = new SourceHost({ engine, objects, dataset, plugins, ...settings });
  const reader = engine.createReader();
  const rowsOf = (topic) => {
    const { fields } = unwrap(reader.getMetadata(topic));
    return [...unwrap(reader.rangeQuery(topic))].map((row) => [
      Number(row.time),
      Object.fromEntries(fields.filter((field) => !row.isNull(field)).map((field) => [field.path, row.get(field)])),
    ]);
  };
  const contents = () =>
    Object.fromEntries(unwrap(reader.listTopics(dataset)).map(({ id, name }) => [name, rowsOf(id)]));
  return { engine, objects, dataset, host, view: host.view, reader, contents };
}
