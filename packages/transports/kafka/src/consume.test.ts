import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../../format-kit/test/broker.js";
import { probeStream } from "../../../format-kit/test/stream-probe.js";
import { startGateway } from "../test/gateway.js";
import { kcat, startCluster } from "../test/mock-cluster.js";
import * as kafka from "./index.js";

const lines = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${i}`);
const openssl = findProgram("openssl");

function selfSigned() {
  const folder = mkdtempSync(join(tmpdir(), "pj-kafka-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const [key, cert] = [join(folder, "key"), join(folder, "cert")];
  const args = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=broker -addext".split(" ");
  execFileSync(openssl, [...args, "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert], { stdio: "ignore" });
  return { path: cert, tls: { key: readFileSync(key), cert: readFileSync(cert) } };
}

test.for(["", "/a b", "/t?from=start", "/t?group=", "/t?pasword=s3cret", "/t?sasl=s3cret", "/t?ca=s3cret"])(
  "kafka://broker%s is refused, and the message quotes no secret",
  async (rest) => {
    const { error } = await kafka.openStream(`kafka://me:s3cret@broker${rest}`, {}, {});
    expect(error).toEqual({ code: "bad-url", message: expect.not.stringContaining("s3cret") });
  },
);

describe.skipIf(!kcat)("with a mock cluster", () => {
  test("every partition of three brokers arrives in its order, under each codec", async () => {
    const { brokers, produce } = await startCluster(3);
    const codecs = ["gzip", "snappy", "lz4", "zstd"];
    await Promise.all(codecs.map((codec, i) => produce("a", i, lines(`${codec} is a codec `, 500), "-z", codec)));
    await produce("b", 0, ["plain"]);
    const probe = await probeStream(kafka, `kafka://${brokers}/a,b?from=beginning`);
    await probe.received(2001);
    for (const codec of codecs)
      expect(probe.texts().filter((text) => text.startsWith(codec))).toEqual(lines(`${codec} is a codec `, 500));
    expect(probe.messages.find(({ topic }) => topic === "b")).toMatchObject({ text: "plain", isUnordered: true });
    expect(probe.warnings).toEqual([]);
  });

  test("by default only new messages come, with no tombstone, and none while the host has no room", async () => {
    const { brokers, produce } = await startCluster();
    await produce("t", 0, ["old"]);
    const probe = await probeStream(kafka, `kafka://${brokers}/t`);
    await probe.told("connected");
    let makeRoom;
    probe.room = new Promise((resolve) => (makeRoom = resolve));
    await produce("t", 0, ["k:1", "k:", "k:2", "k:3"], "-K:", "-Z");
    await probe.received(1);
    await sleep(300);
    expect([probe.texts(), probe.backlog]).toEqual([["1"], 2]);
    makeRoom((probe.room = undefined));
    await probe.received(3);
    expect(probe.texts()).toEqual(["1", "2", "3"]);
  });

  test("after a broker has been away, reading goes on where it stopped, and what has expired is counted", async () => {
    const { port, produce } = await startCluster();
    const gateway = await startGateway(port);
    const probe = await probeStream(kafka, `kafka://127.0.0.1:${gateway.port}/t`);
    await probe.told("connected");
    await produce("t", 0, ["before"]);
    await probe.received(1);
    gateway.stop();
    await probe.told("lost");
    await produce("t", 0, ["meanwhile"]);
    // The mock keeps 5 MiB of a partition.
    await produce("t", 1, lines("x".repeat(500_000), 14));
    await gateway.start();
    await probe.until(() => probe.texts().includes("meanwhile") && probe.texts().some((text) => text.endsWith("x13")));
    const [lost, expired] = probe.warnings;
    expect([lost.code, expired.code, probe.messages.length + expired.count]).toEqual(["disconnected", "dropped", 16]);
  });

  test("a group commits what the host calls safe, and no more", async () => {
    const { brokers, produce } = await startCluster();
    const url = `kafka://${brokers}/t?group=g`;
    let isSafe = true;
    let syncCount = 0;
    const first = await probeStream(kafka, url, { sync: async () => ++syncCount && isSafe });
    await first.told("connected");
    await produce("t", 0, ["safe"]);
    while (syncCount === 0) await sleep(20);
    isSafe = false;
    await produce("t", 0, ["in doubt"]);
    await produce("t", 1, ["also in doubt"]);
    await first.received(3);
    await first.source.close();
    const second = await probeStream(kafka, url);
    await second.received(2);
    expect(new Set(second.texts())).toEqual(new Set(["also in doubt", "in doubt"]));
  }, 60_000);

  test.skipIf(!openssl).for(["plain", "scram-sha-256", "scram-sha-512"])("logs in by %s over TLS", async (sasl) => {
    const { port, produce } = await startCluster();
    const { path, tls } = selfSigned();
    const gateway = await startGateway(port, { tls, account: { user: "pilot", password: "s3/cret" } });
    const urlWith = (password, ca = `&ca=${path}`) =>
      `kafkas://pilot:${password}@127.0.0.1:${gateway.port}/t?from=beginning&sasl=${sasl}${ca}`;
    await produce("t", 2, ["hello"]);
    const probe = await probeStream(kafka, urlWith("s3%2Fcret"));
    await probe.received(1);
    expect(probe.texts()).toEqual(["hello"]);
    const failureOf = async (url) => (await (await probeStream(kafka, url)).source.ended).error.message;
    const label = `kafkas://127.0.0.1:${gateway.port}/t`;
    expect(await failureOf(urlWith("wr0ng"))).toBe(`${label} refused the login; check USER:PASSWORD@ and ?sasl=`);
    expect(await failureOf(urlWith("s3%2Fcret", ""))).toMatch(/unknown authority; add \?ca=FILE$/);
  });

  test("a login that is missing, or that the broker has no use for, is named", async () => {
    const { port } = await startCluster();
    const gateway = await startGateway(port, { account: { user: "pilot", password: "s3cret" } });
    const without = await probeStream(kafka, `kafka://127.0.0.1:${gateway.port}/t`);
    await without.told("waiting");
    expect(without.statuses[0]).toContain("it may want kafkas:// or USER:PASSWORD@");
    const needless = await probeStream(kafka, `kafka://pilot:s3cret@127.0.0.1:${port}/t`);
    expect((await needless.source.ended).error.message).toMatch(/takes no login on this port/);
  });
});
