import { unwrap } from "@pj/base";
import { parseLayout } from "@pj/client/layout";
import { loadScripts } from "@pj/lua";
import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { plotLayout } from "./index.js";

function writeRun(view) {
  const topic = unwrap(view.ensureTopic("run"));
  for (const [i, q] of [1, 2, 3, 90, 5, 6].entries())
    unwrap(view.appendRecord(topic, BigInt(2e9 * i), ["q[0]", "amps"], [q, i < 3 ? 2 : 4]));
}

const layoutOf = (curves, snippets = "") =>
  unwrap(
    parseLayout(`<root><tabbed_widget><Tab><Container><DockSplitter><DockArea><plot>${curves}</plot></DockArea>
      </DockSplitter></Container></Tab></tabbed_widget><customMathEquations>${snippets}</customMathEquations></root>`),
  );

async function draw(layout, names = ["run.csv"]) {
  const runtime = new Runtime({ loadScripts });
  for (const name of names) runtime.append(name, writeRun);
  const { bytes, problems } = await plotLayout(runtime, layout, { format: "svg" });
  expect(problems).toEqual([]);
  const samplesOf = (path) =>
    [...runtime.series(path).samples()].map(({ time, value }) => `${Number(time) / 1e9}:${+value}`).join(" ");
  return { svg: new TextDecoder().decode(bytes), samplesOf };
}

test.each([
  ["Scale/Offset", 'value_scale="-2" value_offset="1e1" time_offset="-1"', "-1:8 1:6 3:4 5:-170 7:0 9:-2"],
  ["Absolute", "", "0:1 2:2 4:3 6:90 8:5 10:6"],
  ["Derivative", 'radioChecked="radioActual" lineEdit="0.5"', "2:0.5 4:0.5 6:43.5 8:-42.5 10:0.5"],
  ["Derivative", 'radioChecked="radioCustom" lineEdit="0.5"', "2:2 4:2 6:174 8:-170 10:2"],
  ["Integral", "", "0:0 2:3 4:8 6:101 8:196 10:207"],
  ["Integral", 'radioChecked="radioCustom" lineEdit="1"', "0:0 2:1.5 4:4 6:50.5 8:98 10:103.5"],
  ["Moving Average", 'value="2"', "0:1 2:1.5 4:2.5 6:46.5 8:47.5 10:5.5"],
  ["Moving Average", 'value="2" compensate_offset="true"', "0:1 1:1.5 3:2.5 5:46.5 7:47.5 9:5.5"],
  ["Moving Root Mean Squared", 'value="1"', "0:1 2:2 4:3 6:90 8:5 10:6"],
  ["Moving Variance / Stdev", 'value="2" apply_sqrt="true"', "0:0 2:0.5 4:0.5 6:43.5 8:42.5 10:0.5"],
  ["Outlier Removal", 'value="10"', "0:1 2:2 4:3 8:5"],
  ["Samples Counter", 'milliseconds="3000"', "0:1 2:2 4:2 6:2 8:2 10:2"],
  ["Time Since Previous Point", "", "2:2 4:2 6:2 8:2 10:2"],
  ["Binary Filter", 'radioChecked="Range" valueA="2" valueB="5"', "0:0 2:1 4:1 6:0 8:1 10:0"],
])("the transform %s %s is computed", async (name, options, samples) => {
  const layout = layoutOf(
    `<curve name="q.00"><transform name="${name}" alias="mine"><options ${options}/></transform></curve>`,
  );
  const { svg, samplesOf } = await draw(layout);
  expect(samplesOf(layout.derived[0].name)).toBe(samples);
  expect(svg).toContain(">mine</text>");
});

test("custom series read each other, whatever their names and their variables' are", async () => {
  const snippets = `<snippet name="half"><function>return value / 2 -- of it</function><linkedSource>a/"b" [W]</linkedSource></snippet>
    <snippet name='a/"b" [W]'><global>name = 10</global><function>return name + value * v1</function>
      <linked_source>q.00</linked_source><additional_sources><v1>amps</v1></additional_sources></snippet>`;
  const { samplesOf } = await draw(layoutOf('<curve name="half"/>', snippets));
  expect(samplesOf("half")).toBe("0:6 2:7 4:8 6:185 8:15 10:17");
});

test("a path that several runs have is drawn for each", async () => {
  const { svg } = await draw(layoutOf('<curve name="q.00" color="#ff0000"/>'), ["a.csv", "b.csv"]);
  expect([...svg.matchAll(/>(\w.csv:.*?)<\/text>/g)].map(([, text]) => text)).toEqual(["a.csv:q.00", "b.csv:q.00"]);
  expect(svg.match(/<path /g)).toHaveLength(2);
});
