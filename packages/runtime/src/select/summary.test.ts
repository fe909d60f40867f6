import { OK, unwrap } from "@pj/base";
import { expect, test, vi } from "vitest";
import { Runtime } from "../runtime.js";
import { SelectedData } from "./selected-data.js";

async function lookUpsFor(topicCount: number): Promise<number> {
  const runtime = new Runtime();
  await runtime.load({
    name: "fleet",
    write(view) {
      for (let i = 0; i < topicCount; i++) view.appendRecord(unwrap(view.ensureTopic(`t${i}`)), BigInt(i), ["v"], [i]);
      return OK;
    },
  });
  const getMetadata = vi.spyOn(runtime.reader, "getMetadata");
  expect(new SelectedData(runtime).describe()[0]!.topics).toHaveLength(topicCount);
  return getMetadata.mock.calls.length;
}

test("a summary looks at each topic as often among many as among few", async () => {
  expect(await lookUpsFor(200)).toBe(10 * (await lookUpsFor(20)));
});
