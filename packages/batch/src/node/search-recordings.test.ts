import * as csv from "@pj/csv";
import { findInputs } from "@pj/inputs";
import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { searchRecordings } from "./index.js";

async function search(options) {
  const runtime = new Runtime({ plugins: [csv] });
  const files = [
    new File(["t,v\n1,16\n2,13\n"], "a.csv"),
    new File([""], "empty.csv"),
    new File(["t,v\n5,1\n"], "b.csv"),
  ];
  return searchRecordings(runtime, (await findInputs(runtime, files)).recordings, { where: "{v} < 14", ...options });
}

test("a search goes on past a bad file, and with no threads to ask stays on this one", async () => {
  const { matches, failed } = await search({ workers: 2 });
  expect(matches.map(({ recording }) => recording)).toEqual(["a.csv", "b.csv"]);
  expect(failed).toMatchObject([{ recording: "empty.csv", code: "empty-file" }]);
});

test("globs narrow the topics, and a misspelt one is named in place of the series that it hides", async () => {
  expect((await search({ topics: ["b"] })).matches).toMatchObject([{ recording: "b.csv" }]);
  await expect(search({ topics: ["c"] })).rejects.toMatchObject({ code: "unknown-topic" });
});
