import { OK, unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { pluginOf, setUp } from "../test/setup.js";
import { ColorMapRegistry, ToolboxHost } from "./index.js";

test("a toolbox reads the catalog, series and objects, and writes a dataset of its own", async () => {
  const { engine, objects, dataset, host, view, reader } = setUp();
  const topic = unwrap(view.ensureTopic("imu"));
  for (const time of [1n, 2n, 3n]) view.appendRecord(topic, time, ["n", "mode"], [time * 2n ** 60n, `m${time}`]);
  view.pushLazy(unwrap(view.ensureObjectTopic("camera")), 2n, () => Uint8Array.of(9));
  host.flushPending();

  const toolboxes = new ToolboxHost({ engine, objects });
  const runToolbox = async (tools) => {
    const [n, mode] = tools.catalog()[0].topics[0].fields;
    expect(unwrap(tools.readSeries(mode)).values).toEqual(["m1", "m2", "m3"]);
    const camera = tools.findObjectTopic(dataset, "camera");
    expect(unwrap(await tools.readLatestObject(camera.id, 5n))).toEqual({ time: 2n, payload: Uint8Array.of(9) });
    expect(unwrap(await tools.readObject(camera.id, 1))).toBeUndefined();
    const { times, values } = unwrap(tools.readSeries(n, { min: 2n, max: 9n }));
    const out = unwrap(tools.writeTo(unwrap(tools.createDataset("copy"))));
    const copy = unwrap(out.ensureTopic("n"));
    return out.appendColumns(copy, times, [{ field: unwrap(out.ensureField(copy, "value", "int64")), values }]);
  };
  expect(await toolboxes.run(pluginOf({}, { runToolbox }))).toBe(OK);
  const [copy] = unwrap(toolboxes.flushPending());
  expect([...unwrap(reader.series(reader.findField(copy, "value"))).readValues()]).toEqual([2n ** 61n, 3n * 2n ** 60n]);
});

test("one colour map is active, and a broken one is reported", () => {
  const maps = new ColorMapRegistry();
  expect(maps.evaluate(0).ok).toBe(false);
  maps.registerMap("sign", (value) => (value < 0 ? "red" : "green"));
  maps.registerMap("broken", () => JSON.parse("{"));
  expect(unwrap(maps.evaluate(-1))).toBe("red");
  unwrap(maps.setActive("broken"));
  expect(maps.evaluate(0).error.message).toContain('"broken" failed');
  unwrap(maps.unregisterMap("broken"));
  expect([maps.active, maps.setActive("broken").error.code]).toEqual(["sign", "unknown-color-map"]);
});
