import { bytesSource, fail, OK, unwrap } from "@pj/base";
import { Runtime } from "@pj/runtime";
import { expect, test } from "vitest";
import { previewFile } from "./preview-file.js";

/** A number on each line, which is both the time and the value. It needs a `timeUnit`. */
const lines = {
  manifest: { name: "lines", contractVersion: 1, extensions: [".lines"] },
  async readFile(source, view, { timeUnit }) {
    if (!timeUnit) return fail("bad-time", "pass `timeUnit`");
    const topic = unwrap(view.ensureTopic("t"));
    const all = new TextDecoder()
      .decode(await source.read(0, source.size))
      .trimEnd()
      .split("\n");
    for (const line of all.slice(0, 100)) unwrap(view.appendRecord(topic, BigInt(line), ["v"], [Number(line)]));
    view.warn("last-line", all.at(-1));
    return OK;
  },
};

const fileOf = (text) => bytesSource("a.lines", Buffer.from(text));

test("a preview has the first lines and rows, and leaves the runtime empty", async () => {
  const runtime = new Runtime({ plugins: [lines] });
  const preview = await previewFile(runtime, fileOf("1\n2\n3\n4\n5\n6\n7\n"), { timeUnit: "ns" });
  expect(preview).toMatchObject({
    lines: ["1", "2", "3", "4", "5", "6"],
    topics: ["t"],
    fields: [{ path: "v" }],
    failure: undefined,
  });
  expect(preview.rows.map(({ values }) => values[0])).toEqual([1, 2, 3, 4, 5, 6]);
  expect(runtime.datasets).toEqual([]);
});

test("a refusal comes with the file's lines", async () => {
  const preview = await previewFile(new Runtime({ plugins: [lines] }), fileOf("1\r\n2\r\n"), {});
  expect(preview).toMatchObject({ lines: ["1", "2"], rows: [], failure: { code: "bad-time" } });
});

test("of a long text only the start is read, up to the end of a line", async () => {
  const file = fileOf(`${"123456\n".repeat(700_000)}end\n`);
  const { warnings } = await previewFile(new Runtime({ plugins: [lines] }), file, { timeUnit: "ns" });
  expect(warnings).toEqual([{ code: "last-line", message: "123456", count: 1 }]);
});
