import { fail, type Field, ok, type PrimitiveType, unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { type Definition, DerivedEngine, planDefinitions } from "../src/index.js";
import type { Row } from "./run-transform.js";

/** An engine with one dataset and a derived engine, and short ways to write, define and read by `topic/field`. */
export function createWorkbench() {
  const engine = new DataEngine();
  const [reader, writer, derived] = [engine.createReader(), engine.createWriter(), new DerivedEngine(engine)];
  const dataset = unwrap(engine.createDataset({ name: "run" }));

  function resolve(path: string) {
    const [name, leaf = "value"] = path.split("/");
    const topic = reader
      .listDatasets()
      .map(({ id }) => reader.findTopic(id, name!))
      .find(Boolean);
    const found = topic && reader.findField(topic.id, leaf);
    return found ? ok(found) : fail("unknown-series", `no series ${path}`);
  }

  function field(path: string, type: PrimitiveType = "float64", within = dataset): Field {
    const [name, leaf = "value"] = path.split("/") as [string, string?];
    const topic = reader.findTopic(within, name)?.id ?? unwrap(engine.createTopic(within, { name, maxChunkRows: 64 }));
    return unwrap(writer.ensureColumn(topic, leaf, type));
  }

  /** Commits rows of a time and a value for each field. */
  function write(fields: Field | Field[], rows) {
    const handles = [fields].flat();
    for (const [time, ...values] of rows) unwrap(writer.appendRow(handles[0]!.topic, BigInt(time), handles, values));
    return unwrap(engine.commitChunks(writer.flushAll()));
  }

  function read(path: string): Row[] {
    const found = unwrap(resolve(path));
    const series = found.type === "string" ? unwrap(reader.stringSeries(found)) : unwrap(reader.series(found));
    return [...series.samples()].map(({ time, value }) => [time, value]);
  }

  function define(...definitions: Definition[]) {
    const plan = unwrap(planDefinitions(definitions));
    const { unresolved } = unwrap(derived.define(plan, resolve));
    if (unresolved[0]) throw new Error(unresolved[0].problem.message);
    return plan;
  }

  const warnings = () => derived.listNodes().flatMap((node) => node.warnings.map(({ code, count }) => [code, count]));
  return { engine, reader, derived, dataset, resolve, field, write, read, define, warnings };
}
