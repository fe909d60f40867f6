import { checkRules, spectrogramOf, spectrumOf } from "@pj/analysis";
import { svgOf } from "@pj/charts/draw";
import { createRuntime } from "@pj/standard";
import { expect, test } from "vitest";
import { runtimeWith, sampled, sine } from "../../../analysis/test/series.js";
import { htmlReport, junitXml, drawSpectra, drawSpectrograms } from "./index.js";

const HOSTILE = '<script>"&\u0001\n\ud800]]>';

function checked(name, excerpts = true) {
  const topics = { a: sampled(2000, 10, (_, i) => (i % 700 === 300 ? 9 : 1)), mode: [[0, name]] };
  const rules = [
    { name, never: "{a/v} > 5", while: '{mode/v} != ""' },
    { series: "a/v", rms: { below: 1 } },
    { series: "a/v", max: { below: 10 } },
    { never: "{b}" },
    { never: "{c}", optional: true },
  ];
  return checkRules(runtimeWith(topics, undefined, name), JSON.stringify({ rules }), { excerpts });
}

test("JUnit has a case for each result, and counts what is missing as an error", async () => {
  const xml = junitXml(await checked("run"));
  expect(xml).toContain('<testsuite name="run" tests="5" failures="2" errors="1" skipped="1">');
  expect(xml.match(/<(?:testcase|failure|error|skipped)\b/g)!.join("")).toBe(
    "<testcase<failure<testcase<failure<testcase<testcase<error<testcase<skipped",
  );
});

test("a report has a plot around each match, or of the whole series, and says if it has none", async () => {
  const html = htmlReport(await checked("run"));
  const plotsIn = (section) => section.split("<svg xmlns").length - 1;
  expect(html.split("<section").slice(1).map(plotsIn)).toEqual([3, 1, 0]);
  expect(html).toContain("limit 1<");
  expect(htmlReport(await checked("run", false))).toContain("No plot was kept");
});

test("a plot of a failure has the unit that its field has", async () => {
  const runtime = createRuntime();
  const write = (view) => {
    const topic = view.ensureTopic("battery").value;
    const field = view.ensureField(topic, "v", "float64", "mV").value;
    return view.appendColumns(topic, BigInt64Array.of(1n, 2n, 3n), [{ field, values: Float64Array.of(16, 13, 15) }]);
  };
  await runtime.load({ name: "run", write });
  const rules = [{ series: "v", min: { above: 14 } }];
  expect(htmlReport(await checkRules(runtime, JSON.stringify({ rules }), { excerpts: true }))).toContain(">mV</text>");
});

test("names and text from data stay text", async () => {
  const check = await checked(HOSTILE);
  for (const text of [junitXml(check), htmlReport(check, { title: HOSTILE })]) {
    expect(text).toContain("&#60;script&#62;&#34;&#38;\\u0001\\n\ufffd]]&#62;");
    expect(text.replaceAll("\n", "")).not.toMatch(/<script|\]\]>|[\p{Cc}\p{Cs}]/u);
  }
});

test("a picture of spectra names their peaks, and holds only so many", () => {
  const runtime = runtimeWith({ a: sampled(2000, 500, sine(120, 3)) });
  const spectrum = spectrumOf(runtime, "v");
  expect(svgOf(drawSpectra([spectrum]))).toContain("a/v (peak 3 at 120 Hz)");
  expect(svgOf(drawSpectrograms([spectrogramOf(runtime, "v")]))).toContain("dB re 1");
  expect(() => drawSpectra(Array(9).fill(spectrum))).toThrow(/holds 8 spectra/);
});
