import { bytesSource, OK, ok, unwrap } from "@pj/base";
import * as mcap from "@pj/mcap";
import { decodeWith } from "@pj/pipeline";
import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { buildMcap } from "../../formats/mcap/test/build-mcap.js";
import { count } from "../test/scripted-sender.js";
import { createRuntime } from "./index.js";

const unitsOf = (runtime) => runtime.listSeries().map(({ unit }) => unit);

/** A source of two boots, whose file holds the unit of its speed. */
const source = {
  manifest: { name: "boots", contractVersion: 1, extensions: [".boots"] },
  async readFile(file, view) {
    const unit = new TextDecoder().decode(await file.read(0, file.size));
    view.expectRestarts();
    const topic = unwrap(view.ensureTopic("car"));
    const fields = ["speed", "gear"].map((path) => unwrap(view.ensureField(topic, path, "float64")));
    for (const [i, second] of [...count(0, 30), ...count(0, 30)].entries()) {
      unwrap(view.appendBoundRecord(topic, BigInt(second * 1e9), fields, [i, 1]));
      if (i < 2) view.ensureField(topic, "speed", "float64", i === 0 ? unit : "mph");
    }
    return OK;
  },
};
const boots = (unit) => bytesSource("a.boots", new TextEncoder().encode(unit));

const parser = {
  manifest: { name: "volts", contractVersion: 1, encodings: ["json"] },
  createParser: async (_, view) =>
    ok({ parse: ({ time }) => view.appendBoundRecord(time, [unwrap(view.ensureField("u", "float64", "V"))], [1]) }),
};

test("a field keeps the first unit that it gets, after a restart and a merge too", async () => {
  const runtime = new Runtime({ plugins: [source] });
  await runtime.load(boots("m/s"));
  expect(unitsOf(runtime)).toEqual(["m/s", undefined, "m/s", undefined]);
  runtime.merge(runtime.datasets[0], runtime.datasets.slice(1));
  expect(unitsOf(runtime)).toEqual(["m/s", undefined]);
});

test.each([{}, { workers: 2 }, { lazy: true }])("a parser's units arrive with %o", async (options) => {
  const spawn = (events) => {
    const handle = decodeWith([parser]);
    return { post: async (task) => events.message(structuredClone(ok(await handle(task, [])))), terminate() {} };
  };
  const runtime = new Runtime({ plugins: [mcap, parser], decodeWorkers: { spawn, plugins: [parser] } });
  await runtime.load(bytesSource("a.mcap", await buildMcap({ count: 200 })), options);
  expect(new Set(unitsOf(runtime))).toEqual(new Set(["V"]));
  await runtime.fetch();
  expect(new Set(unitsOf(runtime))).toEqual(new Set(["V"]));
});

async function loaded(name, bytes) {
  const runtime = createRuntime();
  await runtime.load(bytesSource(name, Buffer.from(bytes)));
  return runtime;
}

test.each([
  ["speed [m/s]", "m/s"],
  ["load [furlongs]", "furlongs"],
  ["Accel (m/s^2)", "m/s^2"],
  ["temp(°C)", "°C"],
  ["volts[mV]", "mV"],
  ["q [0]", undefined],
  ["joint[elbow]", undefined],
  ["speed (left)", undefined],
])("the column %s keeps its name, and has the unit %s", async (name, unit) => {
  const runtime = await loaded("a.csv", `t,${name}\n0,1\n1,2\n`);
  expect(runtime.listSeries()).toMatchObject([{ name: `a/${name}`, unit }]);
});

test.each(["arrow", "parquet"])("a row of units survives an export as %s", async (format) => {
  const runtime = await loaded("a.csv", "t,u,ok,w\ns,V,-,°/s\n0,1,true,3\n1,2,false,4\n");
  const pieces = [];
  for await (const piece of runtime.exportTable(format, { series: runtime.listSeries() })) pieces.push(piece);
  expect(unitsOf(await loaded(`b.${format}`, Buffer.concat(pieces)))).toEqual(["V", undefined, "°/s"]);
});
