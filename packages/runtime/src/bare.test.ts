import { unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { BareRuntime, expressions } from "./bare.js";

function filled(runtime) {
  runtime.append("d", (view) => unwrap(view.appendRecord(unwrap(view.ensureTopic("t")), 1n, ["v"], [3])));
  return runtime;
}

test("a bare runtime holds and reads rows, and names the ability that another call needs", async () => {
  const runtime = filled(new BareRuntime());
  expect([runtime.valueAt("v", 1n).value, runtime.transformNames]).toEqual([3, []]);
  await expect(runtime.derive(["twice = 2 * {v}"])).rejects.toThrow('lacks the ability "expressions"');
  await expect(runtime.connect("udp://127.0.0.1:0")).rejects.toThrow('lacks the ability "liveSources"');
  expect(() => runtime.exportZip("jsonl", { series: [] })).toThrow('lacks the ability "largeExports"');
});

test("it has an ability that it is given, and passes that on to an empty one", async () => {
  const runtime = filled(new BareRuntime({ abilities: [expressions] }).createEmpty());
  await runtime.derive(["twice = 2 * {v}"]);
  expect(runtime.valueAt("twice", 1n).value).toBe(6);
  expect(runtime.transformNames).toContain("derivative");
});
