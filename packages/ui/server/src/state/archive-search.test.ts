import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { clientOf, codeOf, ramp, recordingOf } from "../../test/connect.js";
import { serverOf } from "../server.js";

test("a search gets only the definitions that it names, and one found recording is loaded at a time", async () => {
  const [runtime, questions] = [new Runtime(), []];
  const client = await clientOf(runtime);
  expect(await codeOf(client.search("{v} > 1"))).toBe("bad-argument");
  serverOf(runtime).setArchives({
    recordings: ["a", "b"].map((name) => ({ name, open: async () => recordingOf(name, { t: ramp(1) }) })),
    async search(question) {
      questions.push(question);
      return { matches: [{ recording: "b", from: 0n, to: 5n }], pruned: 1, unjudged: [] };
    },
  });
  await client.derive("used", "2 * {v}", { wait: true });
  await client.derive("unused", "3 * {v}", { wait: true });
  expect(await client.search("{used} > 1")).toMatchObject({ total: 1, items: [{ recording: "b", to: 5n }] });
  expect(questions).toMatchObject([{ where: "{used} > 1", derive: [{ name: "used" }] }]);

  await client.openRecording("a");
  expect((await client.openRecording("b", "{v} > 1")).series).toEqual([{ dataset: "b", topic: "t", field: "v" }]);
  expect(await client.status()).toMatchObject({ searchable: 2, datasets: [{ name: "b" }] });
  expect(await codeOf(client.openRecording("c"))).toBe("not-found");
});
