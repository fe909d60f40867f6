import { type Column, flattenTypeTree, OK, type TopicId, unwrap } from "@pj/base";
import { RecordingHost } from "@pj/base/testing";
import * as arrow from "apache-arrow";
import { expect, it } from "vitest";
import { tableOf } from "../../format-kit/test/tables.js";
import { countingTable, NESTED_ROWS, nestedTable, timed } from "../test/tables.js";
import {
  appendArrowStream,
  importIpcStream,
  schemaFromIpc,
  seriesToArrow,
  tableToArrow,
  topicTarget,
} from "./index.js";

function appended(stream: Parameters<typeof appendArrowStream>[1]) {
  const host = new RecordingHost();
  unwrap(appendArrowStream(host.parserView("t"), stream));
  return host.rows("t");
}

it("imports into a source's view, and reports to it and to the caller", () => {
  const host = new RecordingHost();
  const summary = unwrap(
    importIpcStream(topicTarget(host, unwrap(host.ensureTopic("t"))), arrow.tableToIPC(nestedTable())),
  );
  expect(host.rows("t").map((row) => row.fields)).toEqual(NESTED_ROWS);
  expect(summary).toEqual({ rowCount: 3, warnings: host.warnings });
  expect(host.warnings).toHaveLength(1);
});

it("keeps every element of a long list, unless it is given a limit", () => {
  const ranges = Array.from({ length: 1080 }, (_, i) => i / 2);
  const table = new arrow.Table({ t: arrow.makeVector(Float64Array.of(1)), ranges: arrow.vectorFromArray([ranges]) });
  expect(Object.values(appended(table)[0].fields)).toEqual(ranges);
  const { warnings } = unwrap(appendArrowStream(new RecordingHost().parserView("t"), table, { arrayLimit: 9 }));
  expect(warnings.map(({ code }) => code)).toEqual(["array-clamped"]);
});

it("hands a writer views of the IPC bytes, without copying them", () => {
  const host = new RecordingHost();
  const buffers = new Set<unknown>();
  const writer = {
    ensureColumn: host.ensureField.bind(host),
    appendColumns(_: TopicId, times: BigInt64Array, columns: readonly Column[]) {
      for (const values of [times, ...columns.map((column) => column.values as Int32Array)]) buffers.add(values.buffer);
      return OK;
    },
  };
  const ipc = arrow.tableToIPC(countingTable(2, 5));
  expect(unwrap(importIpcStream(topicTarget(writer, unwrap(host.ensureTopic("t"))), ipc)).rowCount).toBe(10);
  expect([buffers.size, buffers.has(ipc.buffer)]).toEqual([1, true]);
});

it("passes on a target's refusal, and a wrong option", () => {
  const view = new RecordingHost().parserView("t");
  const ipc = arrow.tableToIPC(countingTable(1, 1));
  expect(importIpcStream(view, ipc, { timeColumn: "nope" })).toMatchObject({ error: { code: "unknown-field" } });
  view.ensureField("n", "string");
  expect(importIpcStream(view, ipc)).toMatchObject({ error: { code: "type-mismatch" } });
});

it.each([0, 1, 2])("appends record batches that are sliced from row %i", (first) => {
  expect(appended(nestedTable().slice(first).batches).map((row) => row.fields)).toEqual(NESTED_ROWS.slice(first));
});

it("follows a dictionary that grows from batch to batch", () => {
  const type = new arrow.Dictionary(new arrow.Utf8(), new arrow.Int8());
  const builder = arrow.makeBuilder({ type });
  const batches = [["a"], ["b", "a"]].flatMap((texts) => {
    for (const text of texts) builder.append(text);
    return timed({ mode: builder.toVector() }).batches;
  });
  const host = new RecordingHost();
  unwrap(importIpcStream(host.parserView("t"), arrow.tableToIPC(new arrow.Table(batches))));
  for (const rows of [host.rows("t"), appended(batches)])
    expect(rows.map((row) => row.fields["mode"])).toEqual(["a", "b", "a"]);
});

it("refuses batches with different schemas", () => {
  const batches = [...countingTable(1, 1).batches, ...nestedTable().batches];
  expect(appendArrowStream(new RecordingHost().parserView("t"), batches)).toMatchObject({
    error: { code: "type-mismatch" },
  });
});

it("gives a schema as a type tree", () => {
  const { tree, unsupported } = unwrap(schemaFromIpc(arrow.tableToIPC(nestedTable(), "file")));
  const leaves = Array.from(flattenTypeTree(tree), ({ path, type }) => `${path} ${type}`);
  expect(leaves).toEqual([
    "time int64",
    "pair[0] float32",
    "pair[1] float32",
    "mode string",
    "note string",
    "large string",
  ]);
  expect(tree.members[1]).toMatchObject({ name: "points", node: { kind: "array", element: { kind: "struct" } } });
  expect(unsupported).toEqual(["blob"]);
  expect(schemaFromIpc(Uint8Array.of(1, 2, 3, 4, 5))).toMatchObject({ ok: false });
});

it("gives series and tables as Arrow tables", () => {
  const series = { times: BigInt64Array.of(1n, 2n), values: Float32Array.of(0.5, 1.5) };
  const table = seriesToArrow({ path: "x", type: "float32" }, series);
  expect((table.getChild("x")!.toArray() as Float32Array).buffer).toBe(series.values.buffer);
  expect(appended(table)).toEqual([
    { time: 1n, fields: { x: 0.5 } },
    { time: 2n, fields: { x: 1.5 } },
  ]);
  expect(() => seriesToArrow({ path: "x", type: "int32" }, series)).toThrow("not int32");
  const rows = [
    { time: 1n, fields: { bool: true, time: 4 } },
    { time: 2n, fields: { uint64: 2n ** 64n - 1n } },
  ];
  expect(appended(tableToArrow(tableOf([rows])))).toEqual(rows);
});
