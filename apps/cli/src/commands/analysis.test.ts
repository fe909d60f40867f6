import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runInProcess } from "../../test/run-in-process.js";
import { folderWith } from "../../test/run-pj.js";

const csv = (...volts) =>
  `time,volts,mode\n${volts.map((value, i) => `${i},${value},${i < 2 ? "idle" : "fly"}\n`).join("")}`;
const LOGS = { "logs/a.csv": csv(16, 13, 12, 15), "logs/b.csv": csv(16, 15, 15, 14.5) };
const RULES = 'rules:\n  - name: charged\n    never: "{volts} < 14"\n';
const SINE = [
  "time,x",
  ...Array.from({ length: 2000 }, (_, i) => `${i / 500},${3 * Math.sin(i * 0.48 * Math.PI)}`),
].join("\n");

const jsonOf = async (folder, args) => JSON.parse((await runInProcess(folder, args, "--json")).stdout);

test("stats goes by a series that is not shown, and by recording", async () => {
  const folder = folderWith(LOGS);
  expect(
    (await jsonOf(folder, "stats logs/a.csv --series volts --by mode --percentiles 50 --histogram 2")).series,
  ).toMatchObject([
    { by: "idle", percentiles: { 50: 14.5 }, histogram: { edges: [13, 14.5, 16], counts: [1, 1] } },
    { by: "fly", percentiles: { 50: 13.5 } },
  ]);
  const { stdout } = await runInProcess(folder, "stats logs --each --series volts --by mode --histogram 2");
  expect(stdout).toMatch(/^b\.csv +b\/volts +fly +2 +14\.5 +15 /m);
  expect(stdout).toMatch(/^ +14\.75 +15 +1 +█{40}$/m);
});

test("spectrum lists peaks, and draws them or a spectrogram", async () => {
  const folder = folderWith({ "imu.csv": SINE });
  expect((await runInProcess(folder, "spectrum imu.csv -o x.svg")).stdout).toMatch(/^ +120 Hz +3$/m);
  expect(readFileSync(join(folder, "x.svg"), "utf8")).toContain("peak 3 at 120 Hz");
  await runInProcess(folder, "spectrum imu.csv --spectrogram -o x.png");
  expect(readFileSync(join(folder, "x.png"), "latin1").slice(1, 4)).toBe("PNG");
  const [{ columns, frequencies }] = (await jsonOf(folder, "spectrum imu.csv --spectrogram --segment 100")).series;
  expect(columns.map(({ density }) => frequencies[density.indexOf(Math.max(...density))])).toEqual(Array(39).fill(120));
});

test.each([
  ["spectrum imu.csv --segment 4096", 1, /--segment is 4096, but the longest run .* has 2000/],
  ["spectrum imu.csv --segment 2", 2, /--segment is 2; pass a whole number from 4/],
  ["spectrum imu.csv --to 0.003", 1, /a spectrum needs 4 samples/],
  ["spectrum imu.csv -o x.gif", 2, /name a \.svg, \.png or \.html file/],
  ["stats imu.csv --histogram 1000000000", 2, /--histogram is 1000000000; pass a whole number from 1 to 10,000/],
  ["stats imu.csv --percentiles 50,101", 2, /--percentiles has 101/],
  ["stats imu.csv --derive y=butter_low({x},300)", 1, /not below half the sample rate of 500 Hz/],
  ["stats imu.csv --derive y=resample({x},1e8)", 1, /limit of 50,000,000/],
  ["check imu.csv --rules imu.csv --from 2 --to 1", 2, /swap them/],
  ["info imu.csv --metadata x", 1, /no metadata matches "x"/],
])("%s names the cause", async (args, status, message) => {
  expect(await runInProcess(folderWith({ "imu.csv": SINE }), args)).toEqual({
    status,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("check fails for one bad recording, and writes each form of its result", async () => {
  const folder = folderWith({ ...LOGS, "logs/broken.ulg": "not a log", "rules.yaml": RULES });
  const run = await runInProcess(folder, "check logs --rules rules.yaml --junit out.xml --report out.html");
  expect([run.status, run.stdout]).toEqual([3, expect.stringContaining("1 passed, 1 failed, 1 unreadable")]);
  expect(readFileSync(join(folder, "out.xml"), "utf8")).toContain('tests="3" failures="1" errors="1"');
  expect(readFileSync(join(folder, "out.html"), "utf8")).toContain("<svg");
  expect((await jsonOf(folder, "check logs/a.csv --rules rules.yaml")).results).toMatchObject([
    { recording: "a.csv", rule: "charged", status: "fail", matches: [{ from: "1000000000", to: "2000000000" }] },
  ]);
  expect((await runInProcess(folder, "check logs/b.csv --rules rules.yaml")).status).toBe(0);
});

test("check replaces neither its rules nor a recording, and writes nothing for rules with a mistake", async () => {
  const folder = folderWith({ ...LOGS, "rules.yaml": RULES, "typo.yaml": RULES.replace("never", "nevr") });
  for (const output of ["rules.yaml", "logs/a.csv"])
    expect((await runInProcess(folder, `check logs --rules rules.yaml --junit ${output}`)).status).toBe(2);
  expect(readFileSync(join(folder, "rules.yaml"), "utf8")).toBe(RULES);
  expect((await runInProcess(folder, "check logs --rules typo.yaml --junit out.xml")).stderr).toContain(
    "typo.yaml, line 3",
  );
  expect(readdirSync(folder)).not.toContain("out.xml");
});
