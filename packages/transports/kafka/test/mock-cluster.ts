import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { findProgram } from "../../../format-kit/test/broker.js";

export const kcat = findProgram("kcat");

/** Runs librdkafka's mock cluster until the test ends. It makes each topic on first use, with four partitions. */
export async function startCluster(brokerCount = 1) {
  const child = spawn(kcat, ["-b", "127.0.0.1:1", "-X", `test.mock.num.brokers=${brokerCount}`, "-P", "-t", "keep"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  while (!/replaced with \S+\n/.test(log)) log += (await once(child.stderr, "data"))[0];
  const brokers = /replaced with (\S+)/.exec(log)[1];
  /** Sends a message for each line, or one for a buffer. */
  const produce = (topic, partition, lines, ...flags) =>
    new Promise((resolve, reject) => {
      const whole = Buffer.isBuffer(lines) ? ["-D", "<no delimiter>"] : [];
      const args = ["-b", brokers, "-P", "-t", topic, "-p", `${partition}`, ...whole, ...flags];
      const producer = execFile(kcat, args, (error) => (error ? reject(error) : resolve(undefined)));
      producer.stdin.end(Buffer.isBuffer(lines) ? lines : lines.join("\n"));
    });
  return { brokers, port: Number(/:(\d+)/.exec(brokers)[1]), produce };
}
