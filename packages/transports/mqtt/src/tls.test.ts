import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findProgram, freePort, startBroker } from "../../../format-kit/test/broker.js";
import { probeStream } from "../../../format-kit/test/stream-probe.js";
import * as mqtt from "./index.js";

const [mosquitto, openssl] = [findProgram("mosquitto"), findProgram("openssl")];

describe.skipIf(!mosquitto || !openssl)("with a mosquitto that wants a client certificate", () => {
  let folder;
  const at = (file) => join(folder, file);
  const withFiles = (query) => query.replaceAll(/\w+\.(crt|key|pem)/g, at);

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "pj-mqtts-"));
    const run = (line) => execFileSync(openssl, line.split(" "), { cwd: folder, stdio: "pipe" });
    const make = (name, more = "") =>
      run(
        `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.crt${more}`,
      );
    make("ca");
    make("stranger");
    make("broker", " -CA ca.crt -CAkey ca.key -addext subjectAltName=IP:127.0.0.1");
    make("pilot", " -CA ca.crt -CAkey ca.key");
    run("pkey -in pilot.key -aes256 -passout pass:s3cret -out locked.key");
    run("x509 -in ca.crt -outform der -out binary.crt");
    writeFileSync(at("both.pem"), Buffer.concat([readFileSync(at("pilot.crt")), readFileSync(at("pilot.key"))]));
    // Started as root, mosquitto becomes another user before it reads its key.
    for (const path of [folder, at("broker.key")]) chmodSync(path, 0o755);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  async function open(query, name = "broker") {
    const port = await freePort();
    const files = withFiles(`cafile ca.crt\ncertfile ${name}.crt\nkeyfile ${name}.key`);
    chmodSync(at(`${name}.key`), 0o644);
    writeFileSync(at("conf"), `allow_anonymous true\nlistener ${port} 127.0.0.1\nrequire_certificate true\n${files}\n`);
    await startBroker(mosquitto, ["-c", at("conf")], /running/);
    return probeStream(mqtt, `mqtts://127.0.0.1:${port}/$SYS/broker/version?${withFiles(query)}`);
  }

  test.each(["cert=pilot.crt&key=pilot.key", "cert=both.pem&qos=1", "cert=pilot.crt&key=locked.key&passphrase=s3cret"])(
    "receives with %s",
    async (query) => {
      const probe = await open(`ca=ca.crt&${query}`);
      await probe.received(1);
      expect(probe.texts()[0]).toMatch(/^"mosquitto version/);
    },
  );

  test.each([
    ["cert=both.pem", "add ?ca=FILE", "broker"],
    ["ca=stranger.crt&cert=both.pem", "unknown authority", "broker"],
    ["ca=ca.crt&cert=both.pem", "for another host", "pilot"],
    ["ca=ca.crt", "add ?cert=FILE&key=FILE", "broker"],
    ["ca=ca.crt&cert=stranger.crt&key=stranger.key", "refused the client certificate", "broker"],
  ])("ends with %s, and says: %s", async (query, remedy, name) => {
    const { error } = await (await open(query, name)).source.ended;
    expect(error).toEqual({ code: "connect-failed", message: expect.stringContaining(remedy) });
  });

  test.each([
    ["mqtt", "ca=ca.crt", "write mqtts://"],
    ["mqtts", "ca=s3cret.crt", "?ca= cannot be read (ENOENT)"],
    ["mqtts", "ca=binary.crt", "not in PEM"],
    ["mqtts", "key=pilot.key", "add &cert=FILE"],
    ["mqtts", "cert=pilot.crt&key=stranger.key", "the key of ?cert="],
    ["mqtts", "cert=pilot.crt&key=locked.key", "add &passphrase="],
    ["mqtts", "cert=pilot.crt&key=locked.key&passphrase=not-s3cret", "add &passphrase="],
  ])("refuses %s with %s, and quotes none of it", async (scheme, query, remedy) => {
    const { error } = await mqtt.openStream(`${scheme}://127.0.0.1:${await freePort()}/a?${withFiles(query)}`, {}, {});
    expect(error.message).toContain(remedy);
    expect(error.message).not.toMatch(/s3cret|pj-mqtts/);
  });
});
