import { bytesSource, ok } from "@pj/base";
import * as json from "@pj/json";
import * as mcap from "@pj/mcap";
import { decodeWith } from "@pj/pipeline";
import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { buildMcap, payloadOf } from "../../formats/mcap/test/build-mcap.js";

/** Loads with workers that run on this thread. The first `deaths` tasks each kill theirs. */
async function load(bytes, workers, deaths = 0) {
  let tasks = 0;
  const spawn = (events) => {
    const handle = decodeWith([json]);
    const answer = async (task) =>
      tasks++ < deaths ? events.death("killed") : events.message(structuredClone(ok(await handle(task, []))));
    return { post: (task) => void Promise.resolve(structuredClone(task)).then(answer), terminate() {} };
  };
  const runtime = new Runtime({ plugins: [mcap, json], decodeWorkers: { spawn, plugins: [json] } });
  const { warnings } = await runtime.load(bytesSource("a.mcap", bytes), { workers });
  const series = runtime.listSeries().map((info) => [info.name, [...runtime.seriesOf(info).readValues()]]);
  return { contents: { series, warnings }, tasks };
}

test.each([
  [1, 0],
  [3, 0],
  [2, 1],
])("%d workers, of which %d die, give the rows and warnings that none do", async (workers, deaths) => {
  const bytes = await buildMcap({ count: 200, payload: (i) => (i === 17 ? Buffer.from("{broken") : payloadOf(i)) });
  const [alone, pooled] = [await load(bytes, 0), await load(bytes, workers, deaths)];
  expect(alone).toMatchObject({ tasks: 0, contents: { warnings: [{ code: "bad-message", count: 1 }] } });
  expect(pooled.tasks).toBeGreaterThan(deaths);
  expect(pooled.contents).toEqual(alone.contents);
});
