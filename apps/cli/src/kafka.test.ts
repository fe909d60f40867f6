import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { kcat, startCluster } from "../../../packages/transports/kafka/test/mock-cluster.js";
import { folderWith, runPj } from "../test/run-pj.js";
import { startPj } from "../test/start-pj.js";

const range = (from, end) => Array.from({ length: end - from }, (_, i) => from + i);
const numbersOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).fields.n)
    .toSorted((a, b) => a - b);

/** Waits until the metrics of a running `pj` hold a line. */
async function shows(pj, line) {
  const [, url] = await pj.shows("stderr", /metrics at (\S+)\n/);
  await vi.waitFor(async () => expect(await (await fetch(url)).text()).toMatch(line), {
    timeout: 40_000,
    interval: 100,
  });
  return url;
}

describe.skipIf(!kcat)("with a mock cluster", () => {
  test("four partitions that lag each other give one dataset, and metrics on loopback", async () => {
    const { brokers, produce } = await startCluster();
    const textOf = (n) => JSON.stringify({ timestamp: 1_750_000_000 + (n % 100), n });
    await Promise.all(range(0, 4).map((i) => produce("t", i, range(100 * i, 100 * i + 100).map(textOf))));
    const pj = startPj(["export", `kafka://${brokers}/t?from=beginning`, "--format", "jsonl", "--metrics", "0"]);
    expect(await shows(pj, /^pj_rows_total\{source="kafka:\/\/[^"?]*"\} 400$/m)).toMatch(/^http:\/\/127\.0\.0\.1:/);
    pj.child.kill("SIGINT");
    const { stdout, stderr } = await pj.ended;
    expect(numbersOf(stdout)).toEqual(range(0, 400));
    expect(stderr).not.toContain("warning");
  });

  test("a recorder in a group that is killed loses no message", async () => {
    const { brokers, produce } = await startCluster();
    const journal = join(folderWith({}), "run");
    const start = () => startPj(["record", `kafka://${brokers}/t?group=g`, "-o", journal, "--metrics", "0"]);
    const send = (i) =>
      produce(
        "t",
        i,
        range(100 * i, 100 * i + 100).map((n) => `{"n":${n}}`),
      );
    const first = start();
    await first.shows("stderr", /connected to/);
    await send(0);
    await shows(first, /^pj_durable_messages_total\S+ 100$/m);
    await send(1);
    first.child.kill("SIGKILL");
    await Promise.all([send(2), first.ended]);
    const second = start();
    await second.shows("stderr", /connected to/);
    await shows(second, /^pj_messages_total\S+ [1-9].*^pj_lag_messages\S+ 0$/ms);
    second.child.kill("SIGINT");
    await second.ended;
    const { stdout } = await runPj(".", ["export", journal, "--format", "jsonl"]);
    expect([...new Set(numbersOf(stdout))]).toEqual(range(0, 300));
  }, 90_000);
});
