import { fail, OK, redactUrl } from "@pj/base";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { keepConnected } from "./keep-connected.js";
import { parseStreamUrl, showAddress } from "./stream-address.js";

test.each([
  ["udp://", { host: "127.0.0.1", port: 99, encoding: "json" }],
  ["UDP://:5?encoding=cbor", { scheme: "udp", host: "127.0.0.1", port: 5, encoding: "cbor" }],
  ["udp://[::1]:5", { host: "::1", port: 5 }],
  ["mqtt://me:p%2Fw@d@broker/a/+/#", { username: "me", password: "p/w@d", host: "broker", path: "a/+/#" }],
  ["nats://token@broker/a.%3E", { username: "token", password: undefined, path: "a.>" }],
])("reads %s", (url, parts) => {
  expect(parseStreamUrl(url, 99, {}).value).toMatchObject(parts);
});

test("shows no password, whatever characters it has", () => {
  const odd = fc.string({ unit: fc.constantFrom("/", "?", "#", "@", ":", "%", " ", "1", "x") });
  fc.assert(
    fc.property(odd, odd, odd, (a, b, c) => {
      const url = `mqtt://me:${a}SECRET${b}SECRET${c}@broker:1/topic`;
      const parsed = parseStreamUrl(url, 99, {});
      expect(redactUrl(url) + (parsed.ok ? showAddress(parsed.value) : parsed.error.message)).not.toContain("SECRET");
    }),
  );
});

test("tries again ever more slowly, says so once, and fails if it never got through", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [statuses, tries] = [[], []];
  const source = keepConnected("x://y", { status: (text) => statuses.push(text) }, async () => {
    tries.push(Date.now());
    throw new Error("refused");
  });
  await vi.advanceTimersByTimeAsync(60_000);
  await source.close();
  const delays = tries.slice(1).map((time, i) => time - tries[i]);
  expect(delays[0]).toBeLessThanOrEqual(125);
  expect(delays.at(-1)).toBeGreaterThanOrEqual(3750);
  expect(Math.max(...delays)).toBeLessThanOrEqual(6250);
  expect(statuses).toEqual(["waiting for x://y (refused)"]);
  expect((await source.ended).error.code).toBe("connect-failed");
});

test("counts a lost connection, and stops at a failure", async () => {
  const codes = [];
  const outcomes = [OK, fail("connect-failed", "no")];
  const source = keepConnected("x://y", { status() {}, warn: (code) => codes.push(code) }, async (attempt) => {
    attempt.connected();
    return outcomes.shift();
  });
  expect((await source.ended).error.message).toBe("no");
  expect(codes).toEqual(["disconnected"]);
});
