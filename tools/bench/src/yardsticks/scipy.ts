// scipy's Welch, in a Python process that stays up between runs so that its start is not timed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { PYTHON } from "./python.js";

const PROGRAM = `
import json, sys, numpy, scipy.signal
values = numpy.fromfile(sys.argv[1])
for line in sys.stdin:
    rate, segment = json.loads(line)
    print(json.dumps(scipy.signal.welch(values, rate, nperseg=segment)[1].tolist()), flush=True)
`;

/** Gives the density of some samples. */
export type Welch = (rateHz: number, segment: number) => Promise<number[]>;

/** Runs `use` with scipy holding the doubles of a file. */
export async function withScipy<T>(path: string, use: (welch: Welch) => Promise<T>): Promise<T> {
  const python = spawn(PYTHON, ["-c", PROGRAM, path], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  await once(python, "spawn");
  const lines = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
  // An early end shows as a missing answer.
  python.stdin.on("error", () => undefined);
  try {
    return await use(async (rateHz, segment) => {
      python.stdin.write(`${JSON.stringify([rateHz, segment])}\n`);
      const line = await lines.next();
      if (line.done) throw new Error("Python gave no answer; set PJ_PYTHON to an interpreter that has scipy");
      return JSON.parse(line.value) as number[];
    });
  } finally {
    python.stdin.end();
  }
}
