import { bytesSource, OK, unwrap } from "@pj/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arrowFile, restartingTable } from "../../arrow-import/test/tables.js";
import { count } from "../test/scripted-sender.js";
import { createRuntime } from "./index.js";

const file = (name, text) => bytesSource(name, new TextEncoder().encode(text));
const csv = (header, rows) => file("log.csv", `${[header, ...rows].join("\n")}\n`);
const numbered = (times, header = "t,v") =>
  csv(
    header,
    times.map((t, i) => `${t},${i}`),
  );
const rowCounts = (runtime) => runtime.datasets.map(({ topics }) => topics[0].rowCount);
const codes = (runtime) => runtime.datasets.flatMap(({ warnings }) => warnings.map(({ code }) => code));
const values = (runtime, path) => [...runtime.series(path).readDoubles()];
const hundredths = (start, end) => count(start, end).map((i) => i / 100);
const scrambled = (size) => count(0, size).map((i) => (i * i * 7919 + i * 104_729) % size);

async function loaded(source, options?) {
  const runtime = createRuntime();
  await runtime.load(source, options);
  return runtime;
}

describe("a table", () => {
  test.each([
    ["a shorter second boot", [count(0, 30), count(0, 20)]],
    ["a longer second boot", [count(0, 20), count(0, 30)]],
    ["boots of under a second", [hundredths(0, 50), hundredths(1, 40), hundredths(0, 70)]],
    ["a boot of two rows between others", [count(0, 30), [0, 1], count(0, 30)]],
    ["one of two rows whose first stamp differs", [count(0, 30), [0.2, 1.2], count(0.5, 30)]],
    ["a last boot of two rows", [count(0, 30), [0, 1]]],
    ["a first boot that was joined late", [count(100, 200), count(0, 150)]],
    ["a late row and a wild stamp in the second boot", [count(0, 60), [...count(0, 20), 5.5, 4e9, ...count(20, 40)]]],
    ["parts out of order before it", [[...count(100, 130), ...count(0, 30)], count(0, 20)]],
    ["boots that span many blocks", [hundredths(0, 50_000), hundredths(0, 40_000), hundredths(0, 45_000)]],
    ["a second boot that reaches the first only late", [hundredths(40_000, 41_000), hundredths(0, 40_500)]],
  ])("with %s is split there", async (_, boots) => {
    const runtime = await loaded(numbered(boots.flat()));
    expect(rowCounts(runtime)).toEqual(boots.map(({ length }) => length));
    expect(runtime.datasets.map(({ name }) => name)).toEqual(boots.map((_boot, i) => `log.csv${i ? `#${i + 1}` : ""}`));
    expect(codes(runtime)).toContain("clock-reset");
  });

  test.each([
    ["late rows", [...count(0, 30), 10.5, 11.5, 12.5, 13.5, ...count(30, 40)]],
    ["scattered late rows at its end", [...count(0, 30), 5.5, 12.5, 20.5]],
    ["a few rows sent again", [...hundredths(0, 1000), ...hundredths(980, 1100)]],
    ["late rows at its start", [0, 5, 1, 2, 3, 4, ...count(6, 30)]],
    ["many late rows at its start", [0, 3, 6, 1, 2, 4, 5, ...count(7, 30)]],
    ["rows in reverse", count(0, 300).reverse()],
    ["rows that are dealt out in steps", count(0, 6000).map((i) => (i * 1489) % 6000)],
    ["shuffled rows", scrambled(5000)],
    ["parts that do not overlap", [...count(200, 230), ...count(100, 130), ...count(0, 30)]],
    ["parts that share a row", [...count(30, 60), ...count(0, 31)]],
    ["a part that fills a hole", [...count(0, 10), ...count(40, 60), ...count(10, 40)]],
    ["two clocks in turn", count(0, 50).flatMap((i) => [1000 + i, i])],
    ["three clocks in turn", hundredths(0, 50).flatMap((t) => [t, 5 + t, 10 + t])],
    ["a wild first stamp", [4e9, ...count(0, 20)]],
    ["wild stamps", [...count(0, 20), 4e9, 4e9 + 1, 4e9 + 2, ...count(20, 40)]],
  ])("with %s stays one dataset", async (_, times) => {
    const runtime = await loaded(numbered(times));
    expect(rowCounts(runtime)).toEqual([times.length]);
    expect(codes(runtime)).not.toContain("clock-reset");
  });

  const groups = (keys, row) => keys.flatMap((key, k) => count(0, 30 - (k % 2)).map((t) => row(t, key, k)));
  test.each([
    [
      "a name",
      csv(
        "t,what,v",
        groups(["left", "right", "rear"], (t, key) => `${t},${key},${t}`),
      ),
    ],
    [
      "a number",
      csv(
        "t,motorId,v",
        groups([1, 2, 3], (t, key) => `${t},${key},${t}`),
      ),
    ],
    [
      "its columns",
      csv(
        "t,n,a,b,c",
        groups([1, 2, 3], (t, _, k) => `${t},${t},${["1,,", ",1,", ",,1"][k]}`),
      ),
    ],
  ])("that is grouped by %s stays one dataset", async (_, source) => {
    expect(rowCounts(await loaded(source))).toEqual([89]);
  });

  test.each([
    [
      "a count of boots",
      csv(
        "t,boot_id,v",
        groups([1, 2], (t, key) => `${t},${key},${t}`),
      ),
      [30, 29],
    ],
    [
      "a reading that stands still",
      csv(
        "t,volts,v",
        groups([12, 11], (t, key) => `${t},${key},${t}`),
      ),
      [30, 29],
    ],
    [
      "sensors in turn",
      csv(
        "t,id,v",
        groups([1, 2], (t) => `${t},1,5\n${t},2,6`),
      ),
      [60, 58],
    ],
  ])("is split in spite of %s", async (_, source, counts) => {
    expect(rowCounts(await loaded(source))).toEqual(counts);
  });

  test.each(["arrow", "parquet"])("in %s is split too", async (format) => {
    const clock = [...count(0, 30), ...count(0, 20)];
    const source = await loaded(numbered(clock, "uptime,v"), { rowTime: true });
    const bytes = await new Response(
      ReadableStream.from(source.exportTable(format, { series: source.listSeries() })),
    ).bytes();
    expect(rowCounts(await loaded(bytesSource(`log.${format}`, bytes), { timeColumn: "log/uptime" }))).toEqual([
      30, 20,
    ]);
  });

  test("keeps every row past the most datasets, and says so", async () => {
    const runtime = await loaded(numbered(count(0, 1003).flatMap(() => count(0, 10))));
    expect([runtime.datasets.length, rowCounts(runtime).at(-1)]).toEqual([1000, 40]);
    expect(runtime.datasets.at(-1).warnings.at(-1).message).toContain("more than 1000 times");
  });
});

test("whatever the times, rows are stored once, and split alike one by one and in columns", async () => {
  const stretch = fc.record({
    topic: fc.constantFrom("a", "b"),
    startUs: fc.constantFrom(0, 1, 5e5, 7e6, 3e7, 2 ** 32 - 3_000_001, 4e15),
    stepUs: fc.constantFrom(0, 1e4, 1e6, -1e6),
    length: fc.integer({ min: 1, max: 30 }),
  });
  async function idsOf(stretches, inColumns) {
    const write = (view) => {
      view.expectRestarts();
      let id = 0;
      for (const { topic: name, startUs, stepUs, length } of stretches) {
        const topic = unwrap(view.ensureTopic(name));
        const field = unwrap(view.ensureField(topic, "n", "float64"));
        const times = BigInt64Array.from(count(0, length), (i) => BigInt(startUs + i * stepUs) * 1000n);
        if (startUs < 4e15) for (const [i, time] of times.entries()) times[i] = time % (2n ** 32n * 1000n);
        const ids = Float64Array.from(times, () => id++);
        if (inColumns) unwrap(view.appendColumns(topic, times, [{ field, values: ids }]));
        else for (const [i, time] of times.entries()) unwrap(view.appendBoundRecord(topic, time, [field], [ids[i]]));
      }
      return OK;
    };
    const runtime = await loaded({ name: "made", write });
    return runtime.datasets.map((dataset) =>
      runtime
        .listSeries()
        .flatMap((info) => (info.dataset === dataset ? [...runtime.seriesOf(info).readValues()] : []))
        .sort((a, b) => a - b),
    );
  }
  await fc.assert(
    fc.asyncProperty(fc.array(stretch, { minLength: 1, maxLength: 12 }), async (stretches) => {
      const ids = await idsOf(stretches, true);
      expect(ids.flat()).toEqual(
        count(
          0,
          stretches.reduce((sum, { length }) => sum + length, 0),
        ),
      );
      expect(await idsOf(stretches, false)).toEqual(ids);
    }),
    { seed: 14, numRuns: 300 },
  );
}, 60_000);

describe("a 32-bit counter", () => {
  const ticks = (start, step, size) => count(0, size).map((i) => start + i * step);
  test.each([
    ["time_us", 1000n, ticks(2 ** 32 - 3000, 1000, 6), (tick) => tick >>> 0],
    ["micros", 1000n, ticks(2 ** 32 - 1e8, 5e7, 200), (tick) => tick >>> 0],
    ["millis", 1_000_000n, ticks(2 ** 31 - 25, 10, 6), (tick) => tick | 0],
    ["micros", 1000n, [2 ** 32 - 30, 2 ** 32 - 10, 2 ** 32 + 3, 2 ** 32 - 20, 2 ** 32 + 13], (tick) => tick >>> 0],
  ])("in %s runs on (%#)", async (name, tickNs, all, wrap) => {
    const runtime = await loaded(numbered(all.map(wrap), `${name},v`));
    expect([...runtime.series("v").readTimes()]).toEqual(
      all.toSorted((a, b) => a - b).map((tick) => BigInt(tick) * tickNs),
    );
    expect(new Set(codes(runtime))).toEqual(new Set(["time-wrapped"]));
  });

  test.each([hundredths(0, 430), count(0, 4295)].map((boot) => [boot]))(
    "is not seen in seconds that restart there (%#)",
    async (boot) => {
      expect(codes(await loaded(numbered([...boot, ...boot])))).toEqual(["clock-reset"]);
    },
  );
});

describe("the time column", () => {
  test.each([
    ["millis,p", ["15,0", "68,1"], [15_000_000n, 68_000_000n]],
    ["p,micros()", ["0,15", "1,68"], [15_000n, 68_000n]],
    ["time_boot_ms,p", ["15,0", "68,1"], [15_000_000n, 68_000_000n]],
    ["t,time,p", ["21.5,1,0", "21.4,2,1"], [1_000_000_000n, 2_000_000_000n]],
    ["t,millis,p", ["21.5,1,0", "21.5,2,1"], [1_000_000n, 2_000_000n]],
    ["ms,p", ["15,0", "12,1"], [0n, 1_000_000_000n]],
    ["min,sec,p", ["3,15,0", "3,18,1"], [0n, 1_000_000_000n]],
  ])("of %s is found", async (header, rows, times) => {
    expect([...(await loaded(csv(header, rows))).series("p").readTimes()]).toEqual(times);
  });
});

describe("the runs of a recording", () => {
  const ramps = (...lengths) =>
    csv(
      "t,v",
      lengths.flatMap((length, run) => count(0, length).map((t) => `${t},${(run + 1) * t}`)),
    );
  const slopes = (runtime) => runtime.datasets.map(({ name }) => [...new Set(values(runtime, `${name}:d`))]);

  test("each get a derived series, also after a reload with more or fewer", async () => {
    const runtime = createRuntime();
    const first = await runtime.load(ramps(30, 20));
    const derivation = await runtime.derive(["d = derivative({v})"]);
    expect([runtime.runsOf(first), slopes(runtime)]).toEqual([runtime.datasets, [[1], [2]]]);
    await runtime.reload(runtime.datasets[1], ramps(30, 25, 10));
    expect([rowCounts(runtime), slopes(runtime)]).toEqual([
      [30, 25, 10],
      [[1], [2], [3]],
    ]);
    await runtime.reload(first, ramps(12));
    expect([runtime.datasets, slopes(runtime)]).toEqual([[first], [[1]]]);
    await runtime.reload(first, ramps(12, 12));
    derivation.remove();
    expect(runtime.listSeries().map(({ name }) => name)).toEqual(["log.csv:log/v", "log.csv#2:log/v"]);
  });

  test("can be compared by name, and merged", async () => {
    const runtime = await loaded(ramps(10, 10));
    await runtime.derive(["gap = {log.csv#2:v} - {log.csv:v}"]);
    expect(values(runtime, "gap")).toEqual(count(0, 10));
    const [first, second] = runtime.datasets;
    runtime.setDisplayOffset(second, -10_000_000_000n);
    runtime.merge(first, [second]);
    expect(values(runtime, "v")).toEqual([...count(0, 10), ...count(0, 20, 2)]);
  });

  test("each get their own objects", async () => {
    const lines = [...count(0, 10), ...count(0, 5)].map((t) => JSON.stringify({ t, ranges: count(0, 100) }));
    const runtime = await loaded(file("scan.jsonl", lines.join("\n")));
    expect(runtime.datasets.map(({ objectTopics }) => objectTopics[0].entryCount)).toEqual([10, 5]);
  });

  test("leave nothing behind if the load fails", async () => {
    const runtime = createRuntime();
    const write = (view) => {
      view.expectRestarts();
      const topic = unwrap(view.ensureTopic("a"));
      for (const t of [...count(0, 10), ...count(0, 20)]) view.appendRecord(topic, BigInt(t * 1e9), ["v"], [t]);
      throw new Error("cut");
    };
    await expect(runtime.load({ name: "made", write })).rejects.toThrow("cut");
    expect(runtime.reader.listDatasets()).toEqual([]);
  });
});

test("the long lists and byte strings of a table stay with their rows over a restart", async () => {
  const runtime = createRuntime();
  await runtime.load(bytesSource("boots.arrow", arrowFile(restartingTable())));
  for (const element of ["list[99]", "frame[3]"]) {
    expect(values(runtime, `boots.arrow:${element}`)).toEqual(count(0, 4));
    expect(values(runtime, `boots.arrow#2:${element}`)).toEqual(count(4, 8));
  }
});
