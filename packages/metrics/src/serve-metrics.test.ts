import { expect, onTestFinished, test } from "vitest";
import { serveMetrics } from "./index.js";

test("a page holds what each source has, with its name escaped", async () => {
  const metrics = await serveMetrics(":0");
  onTestFinished(() => metrics.close());
  const stats = { messages: 7, bytes: 70, dropped: 2, queuedMessages: 1, queuedBytes: 9, lagMs: 250 };
  metrics.watch('a"b', () => ({ ...stats, warnings: { dropped: 2 } }));
  const lines = (await (await fetch(metrics.url)).text()).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "# TYPE pj_messages_total counter",
      'pj_messages_total{source="a\\"b"} 7',
      'pj_warnings_total{source="a\\"b",code="dropped"} 2',
      "# TYPE pj_lag_seconds gauge",
      'pj_lag_seconds{source="a\\"b"} 0.25',
    ]),
  );
  expect(lines.join()).not.toContain("pj_lag_messages");
  expect((await fetch(new URL("/other", metrics.url))).status).toBe(404);
});

test("an address with no port, or one that is taken, is refused", async () => {
  await expect(serveMetrics("localhost")).rejects.toThrow("has no port");
  const metrics = await serveMetrics(0);
  onTestFinished(() => metrics.close());
  await expect(serveMetrics(new URL(metrics.url).host)).rejects.toThrow("another program has that port");
});
