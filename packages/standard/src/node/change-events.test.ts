import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ok } from "@pj/base";
import * as jsonPlugin from "@pj/json";
import { decodeWith } from "@pj/pipeline";
import { record as recordTo } from "@pj/recorder";
import { expect, onTestFinished, test } from "vitest";
import { container, framed, record, startRegistry } from "../../../encodings/avro/test/registry.js";
import { fieldsOf, messagesSource, rowsOf, warningsOf } from "../../test/live-rows.js";
import { createRuntime, open } from "./index.js";

const START_US = 1_750_000_000_000_000n;
const KEY = 2n ** 63n - 1n;
const [LOW, LONG] = [Buffer.from("ff83", "hex"), Buffer.from("7fffffffffffffff", "hex")];

function scratch(name) {
  const folder = mkdtempSync(join(tmpdir(), "pj-changes-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

const event = (op, table, us, before, after, transaction = null) => ({
  before,
  after,
  source: { db: "plant", schema: "public", table, ts_ms: (START_US + us) / 1000n, ts_us: START_US + us },
  op,
  transaction,
});
const row = (id, price, note = null) => ({ id, note, price });
const EVENTS = [
  event("c", "pumps", 1n, null, row(KEY, LOW)),
  event("r", "valves", 9n, null, row(1n, LOW, "shut")),
  event("u", "pumps", 1n, row(KEY, LOW), row(KEY, LONG), { id: "571" }),
  event("d", "pumps", 2n, row(KEY, LOW), null),
  event("t", "pumps", 3n, null, null),
];
const at = (us, fields) => ({ time: (START_US + us) * 1000n, fields });
const TABLES = [
  [
    at(1n, { id: KEY, price: -1.25, _op: "c" }),
    at(1n, { id: KEY, price: 92233720368547760, "price.exact": "92233720368547758.07", _op: "u", _transaction: "571" }),
    at(2n, { id: KEY, price: -1.25, _op: "d" }),
    at(3n, { _op: "t" }),
  ],
  [at(9n, { id: 1n, note: "shut", price: -1.25, _op: "r" })],
];

const json = (value) =>
  JSON.stringify(value, (_key, each) =>
    typeof each === "bigint" ? `#${each}` : each?.type === "Buffer" ? Buffer.from(each).toString("base64") : each,
  ).replace(/"#(\d+)"/g, "$1");
const columns = [
  { field: "id", type: "int64" },
  { field: "note", type: "string", optional: true },
  { field: "price", type: "bytes", name: "org.apache.kafka.connect.data.Decimal", parameters: { scale: "2" } },
];
const wrapped = (payload, fields = columns) =>
  json({
    schema: { type: "struct", fields: ["before", "after"].map((field) => ({ field, type: "struct", fields })) },
    payload,
  });
const MARKERS = ["null", '{"ts_ms":5}', '{"status":"END","id":"571","event_count":2,"data_collections":[]}'];
const IN_JSON = [MARKERS[2], ...EVENTS.map((each) => wrapped(each)), ...MARKERS, '{"schema":null,"payload":null}'];

const ENVELOPE = record("plant.Envelope", {
  before: [
    "null",
    record("Value", {
      id: "long",
      note: ["null", "string"],
      price: { type: "bytes", logicalType: "decimal", scale: 2 },
    }),
  ],
  after: ["null", "Value"],
  source: record("Source", { db: "string", schema: "string", table: "string", ts_ms: "long", ts_us: ["null", "long"] }),
  op: "string",
  transaction: ["null", record("block", { id: "string" })],
});
const HEARTBEAT = record("io.debezium.connector.common.Heartbeat", { ts_ms: "long" });

/** A worker that runs on this thread. */
function spawn(events) {
  const handle = decodeWith([jsonPlugin]);
  const answer = async (task) => events.message(structuredClone(ok(await handle(task, []))));
  return { post: (task) => void Promise.resolve(structuredClone(task)).then(answer), terminate() {} };
}

async function receive(messages, query = "", options = {}) {
  const runtime = createRuntime({
    plugins: [messagesSource(messages)],
    decodeWorkers: { spawn, plugins: [jsonPlugin] },
  });
  await (
    await runtime.connect(`messages://${query}`, options)
  ).ended;
  return runtime;
}

async function recorded(messages, query = "", options = {}) {
  const journal = scratch("run");
  await recordTo(createRuntime({ plugins: [messagesSource(messages)] }), [`messages://${query}`], journal, options);
  return open(journal);
}

async function inAvro(read) {
  const { url } = await startRegistry({ 1: ENVELOPE, 2: HEARTBEAT });
  const messages = [framed(2, HEARTBEAT, { ts_ms: 5n }), ...EVENTS.map((each) => framed(1, ENVELOPE, each)), ""];
  return read(messages, `?registry=${url}`, { encoding: "avro" });
}

function load(name, bytes, options) {
  const path = scratch(name);
  writeFileSync(path, bytes);
  return open(path, options);
}

test.for([
  ["a stream of JSON", () => receive(IN_JSON)],
  ["a stream of JSON, on workers", () => receive(IN_JSON, "", { workers: 2 })],
  ["a journal of JSON", () => recorded(IN_JSON)],
  ["JSON Lines", () => load("changes.jsonl", `null\n${IN_JSON.join("\r\n")}`)],
  ["a stream of Avro", () => inAvro(receive)],
  ["a journal of Avro", () => inAvro(recorded)],
  ["an Avro file", () => load("changes.avro", container(ENVELOPE, [EVENTS]))],
])("%s gives a topic for each table, with exact keys, decimals and times", async ([, read]) => {
  const runtime = await read();
  const { topics } = runtime.datasets[0];
  expect(topics.map(({ name }) => name).toSorted((a, b) => a.localeCompare(b))).toEqual([
    "public.pumps",
    "public.valves",
  ]);
  expect([rowsOf(runtime, "public.pumps"), rowsOf(runtime, "public.valves")]).toEqual(TABLES);
  const { fields } = topics.find(({ name }) => name === "public.pumps");
  expect(fields.slice(0, 3).map(({ path, type }) => `${path} ${type}`)).toEqual([
    "id int64",
    "note string",
    "price float64",
  ]);
  expect(warningsOf(runtime)).toEqual(["rounded"]);
});

test("with no schema, a large key stays exact, the database names the table, and a snapshot has the connector's time", async () => {
  const source = { db: "shop", table: "orders", ts_ms: 0 };
  const runtime = await receive([json({ ts_ms: 7, op: "c", source, after: { id: KEY, total: 2.5 } })]);
  expect(rowsOf(runtime, "shop.orders")).toEqual([{ time: 7_000_000n, fields: { id: KEY, total: 2.5, _op: "c" } }]);
});

test("a column may be added or change its type, and a step back in time is no restart", async () => {
  const variable = { field: "v", type: "struct", name: "io.debezium.data.VariableScaleDecimal", fields: [] };
  const change = (i, after, fields) => wrapped(event("c", "pumps", BigInt(i) * 10n ** 7n, null, after), fields);
  const runtime = await receive([
    ...[50, 51, 52].map((i) => change(i, { n: i }, [{ field: "n", type: "int16" }])),
    ...[1, 2, 3].map((i) =>
      change(i, { n: "NaN", v: { scale: 1, value: LOW } }, [{ field: "n", type: "double" }, variable]),
    ),
  ]);
  expect([runtime.datasets.length, warningsOf(runtime)]).toEqual([1, ["type-changed"]]);
  expect(fieldsOf(runtime, "public.pumps").slice(2, 4)).toEqual([
    { "n@float64": NaN, v: -12.5, _op: "c" },
    { n: 50, _op: "c" },
  ]);
});

test("messages that only resemble events stay as they are, and a broken event is counted", async () => {
  const broken = wrapped(event("c", "pumps", 1n, null, row(1n, "not base64!")));
  const runtime = await receive(['{"op":"c","source":"gps","after":1}', '{"id":2}', broken]);
  expect(fieldsOf(runtime, "in")).toEqual([{ op: "c", source: "gps", after: 1 }, { id: 2 }]);
  expect(warningsOf(runtime)).toEqual(["bad-message"]);
});

test("of a file, other rows are kept, and topics can be chosen", async () => {
  const text = [...IN_JSON, '{"ddl":"DROP TABLE pumps"}'].join("\n");
  const runtime = await load("changes.jsonl", text, { topics: ["*.valves", "changes"] });
  expect(runtime.datasets[0].topics.map(({ name }) => name).toSorted((a, b) => a.localeCompare(b))).toEqual([
    "changes",
    "public.valves",
  ]);
  expect(fieldsOf(runtime, "changes")).toEqual([{ ddl: "DROP TABLE pumps" }]);
});
