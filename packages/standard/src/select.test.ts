import { expect, test } from "vitest";
import { open, select } from "./index.js";

const SECOND = 1_000_000_000n;
const csv = (name, ...rows) => new File([`time,v\n${rows.join("\n")}\n`], name);
const [good, bad] = [csv("good.csv", "10,1", "11,2", "12,3"), csv("bad.csv", "50,1", "51,7", "52,9")];
const textOf = (pieces) => new Response(ReadableStream.from(pieces)).text();

/** A recording whose topic `late` starts 10 s after its topic `early`. It notes the topics that it was asked for. */
function twoTopics(decoded = []) {
  return {
    name: "run",
    write(view) {
      for (const [name, start] of [
        ["early", 100n],
        ["late", 110n],
      ]) {
        if (!view.wantsTopic(name)) continue;
        decoded.push(name);
        for (let i = 0n; i < 20n; i++)
          view.appendRecord(view.ensureTopic(name).value, (start + i) * SECOND, ["v"], [Number(i)]);
      }
      return { ok: true };
    },
  };
}

test("runs are aligned, moved, derived from and cut to a range in one call", async () => {
  const data = await select([good, bad], {
    align: "start",
    offsets: { bad: "1s" },
    derive: ["gap = {bad:v} - {good:v}"],
    series: ["gap"],
    from: 0n,
    to: "1s",
  });
  expect(data.statistics()).toMatchObject([{ count: 2, min: 6, max: 7 }]);
});

test("parts are merged into one dataset, which every format exports", async () => {
  const data = await select([csv("log_1.csv", "1,1"), csv("log_2.csv", "2,5")], { merge: true });
  expect(await textOf(data.export("csv"))).toBe("time,log_1/v\n1.000000000,1\n2.000000000,5\n");
  expect((await textOf(data.export("jsonl"))).trim().split("\n")).toHaveLength(2);
  expect(data.describe()).toMatchObject([{ topics: [{ rowCount: 2, rateHz: 1, fields: [{ min: 1, max: 5 }] }] }]);
});

test("only the topic that a path spells out is decoded, and the start is then not guessed", async () => {
  const decoded = [];
  const data = await select(twoTopics(decoded), { series: ["late/v"] });
  expect(decoded).toEqual(["late"]);
  expect(() => data.valuesAt("+12s")).toThrow("`needsStart: true`");
});

test.each([{ series: ["late/v"] }, { topics: ["late"] }])(
  "+12s counts from the start of all topics with %j",
  async (choice) => {
    const data = await select(twoTopics(), { ...choice, needsStart: true });
    expect(data.valuesAt("+12s").map(({ sample }) => sample)).toEqual([{ time: 112n * SECOND, value: 2 }]);
  },
);

test.each([
  [{ topics: ["lat"] }, "unknown-topic"],
  [{ series: ["w"] }, "unknown-series"],
  [{ from: "5s", to: "1s" }, "bad-range"],
  [{ from: "soon" }, "bad-argument"],
  [{ from: 5 }, "bad-argument"],
  [{ offsets: { other: 1n } }, "unknown-dataset"],
  [{ align: "end" }, "bad-argument"],
])("%o is refused with %s", async (options, code) => {
  await expect(select(twoTopics(), options)).rejects.toMatchObject({ code });
});

test("a live source is captured beside a file, for a time or until a signal", async () => {
  for (const until of [{ durationMs: 100 }, { signal: AbortSignal.timeout(500) }]) {
    const run = await open(["demo://", good], { ...until, topics: ["imu", "good"] });
    expect(run.datasets.map(({ topics }) => topics.map(({ name }) => name))).toEqual([["good"], ["imu"]]);
    expect(run.sessions).toEqual([]);
  }
});
