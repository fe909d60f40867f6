// What @pj/runtime does, done by hand: a plugin and an Arrow stream fill the stores, and a derived series joins them.
import { importIpcStream, seriesToArrow, topicTarget } from "@pj/arrow-import";
import { bytesSource, fail, ok, unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import { DerivedEngine, type PathResolver, planDefinitions } from "@pj/derived";
import { ObjectStore } from "@pj/object-store";
import { PluginRegistry, SourceHost } from "@pj/plugin-host";
import { tableFromArrays, tableToIPC } from "apache-arrow";
import * as loader from "./loader-plugin.js";

const [engine, objects, plugins] = [new DataEngine(), new ObjectStore(), new PluginRegistry()];
const [reader, derived] = [engine.createReader(), new DerivedEngine(engine)];
const dataset = unwrap(engine.createDataset({ name: "bench" }));
unwrap(plugins.add(loader));
const host = new SourceHost({ engine, objects, plugins, dataset });

// The measurement comes from a file, the setpoint from Arrow at another rate, and camera frames are fetched when read.
const log = new TextEncoder().encode("0 motor rpm=0\n500 motor rpm=880\n1000 motor rpm=1100\n1500 motor rpm=1950\n");
unwrap(await host.readFile(bytesSource("bench.kvlog", log)));
const ipc = tableToIPC(tableFromArrays({ time_ms: Int32Array.of(0, 1000), rpm: Float64Array.of(900, 2000) }));
unwrap(importIpcStream(topicTarget(host.view, unwrap(host.view.ensureTopic("setpoint"))), ipc));
const camera = unwrap(host.view.ensureObjectTopic("camera"));
for (const frame of [0, 1, 2])
  unwrap(host.view.pushLazy(camera, BigInt(frame) * 700_000_000n, () => Uint8Array.of(frame)));
unwrap(host.flushPending());

const resolve: PathResolver = (path) => {
  const [topicName = "", fieldPath = ""] = path.split("/");
  const topic = reader.findTopic(dataset, topicName);
  const field = topic && reader.findField(topic.id, fieldPath);
  return field ? ok(field) : fail("unknown-series", `there is no series "${path}"`);
};
unwrap(derived.define(unwrap(planDefinitions(["error = {motor/rpm} - {setpoint/rpm}"])), resolve));
derived.scheduleAll();

const error = unwrap(reader.series(unwrap(resolve("error/value"))));
const table = seriesToArrow(
  { path: "error", type: "float64" },
  { times: error.readTimes(), values: error.readValues() },
);
console.log(`error: ${[...table.getChild("error")!].join(", ")}`);

const last = error.sampleAt(error.size - 1)!;
const frame = unwrap(await unwrap(objects.latestAt(camera, last.time))!.read());
console.log(`frame at the last sample: ${frame[0]}`);
