import { bytesSource, fail, OK, ok, unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { pluginOf, setUp } from "../test/setup.js";
import { PluginRegistry } from "./index.js";

const file = (name, text) => bytesSource(name, new TextEncoder().encode(text));
const noting = (name, manifest) =>
  pluginOf({ name, ...manifest }, { readFile: async (_source, view) => (view.setMetadata("reader", name), OK) });

test("a file's first bytes decide its format before its extension does", async () => {
  const { host } = setUp([
    noting("log", { magic: ["LOG"], extensions: [".log"] }),
    noting("text", { extensions: [".txt"] }),
  ]);
  const readerOf = async (source) => (await host.readFile(source)).error?.code ?? host.metadata.get("reader");
  expect(await readerOf(file("a.txt", "LOG1"))).toBe("log");
  expect(await readerOf(file("A.TXT", "x"))).toBe("text");
  expect(await readerOf(file("a.bin", "x"))).toBe("unknown-format");
  expect(await readerOf(file("a.txt", ""))).toBe("empty-file");
});

test("a plugin with another contract version, or a claim that it cannot keep, is refused by name", () => {
  const plugins = new PluginRegistry();
  expect(plugins.add(pluginOf({ contractVersion: 2 })).error.message).toMatch(/"mine".*version 2/);
  expect(plugins.add(pluginOf({ extensions: [".x"] })).error.message).toMatch(/"mine".*readFile/);
  expect([plugins.add({}).error.code, plugins.list()]).toEqual(["bad-plugin", []]);
});

test("a source that throws is named, and keeps what it had written", async () => {
  const readFile = (_source, view) => {
    view.appendRecord(unwrap(view.ensureTopic("t")), 1n, ["x"], [1]);
    throw new Error("boom");
  };
  const { host, contents } = setUp([pluginOf({ extensions: [".x"] }, { readFile })]);
  expect((await host.readFile(file("a.x", "x"))).error.message).toBe('the plugin "mine" failed: boom');
  host.flushPending();
  expect(contents()).toEqual({ t: [[1, { x: 1 }]] });
});

test("cancelling ends a source at its next read, and a failed read is blamed on the file", async () => {
  const controller = new AbortController();
  const readFile = async (source, view) => {
    view.progress(1, 2);
    for (;;) await source.read(1, 1);
  };
  const plugin = pluginOf({ extensions: [".x"] }, { readFile });
  const { host } = setUp([plugin], { signal: controller.signal, onProgress: () => controller.abort() });
  expect((await host.readFile(file("a.x", "xy"))).error.code).toBe("cancelled");
  const flaky = {
    name: "a.x",
    size: 2,
    read: async (offset) => (offset === 0 ? Uint8Array.of(1) : Promise.reject(new Error("unplugged"))),
  };
  expect((await setUp([plugin]).host.readFile(flaky)).error).toEqual({
    code: "read-failed",
    message: "cannot read at byte 1: unplugged",
  });
});

test("one bad file of a split recording costs only itself", async () => {
  const lister = pluginOf({ folderMarker: "index" }, { listFolder: async () => ok(["1.txt", "2.txt"]) });
  const { host } = setUp([lister, noting("text", { extensions: [".txt"] })]);
  const folder = { name: "bag", files: ["index"], open: async (name) => file(name, name === "1.txt" ? "" : "x") };
  expect(await host.readFolder(folder)).toBe(OK);
  expect(host.warnings.list()).toEqual([
    { code: "corrupt", message: expect.stringContaining("1.txt: the file is empty"), count: 1 },
  ]);
});

/** The first byte says what to do: store it, fail, throw, pass a limit, or keep the rest as an object. */
const byteParser = pluginOf(
  { encodings: ["byte"] },
  {
    createParser: async (channel, view) =>
      ok({
        parse({ time, payload }) {
          if (payload[0] === 1) return fail("bad", "not a number");
          if (payload[0] === 2) throw new Error("boom");
          if (payload[0] === 3) return fail("limit", "too deep");
          if (payload.length > 1)
            view.pushSlice(unwrap(view.ensureObjectTopic(channel.topic)), time, 1, payload.length - 1);
          return view.appendRecord(time, ["n"], [payload[0]]);
        },
      }),
  },
);

test("a bad message is counted and the rest go on; a limit ends a file, and is a drop when live", async () => {
  for (const live of [false, true]) {
    const { host, view, contents } = setUp([byteParser], { live });
    const binding = unwrap(await view.ensureParserBinding({ topic: "t", encoding: "byte", schema: Uint8Array.of(1) }));
    expect(unwrap(await view.ensureParserBinding({ topic: "t", encoding: "byte", schema: Uint8Array.of(1) }))).toBe(
      binding,
    );
    const outcomes = [1, 2, 3, 7].map(
      (byte) => view.pushRawMessage(binding, { time: 5n, payload: Uint8Array.of(byte) }).ok,
    );
    host.flushPending();
    expect([outcomes, contents()]).toEqual([[true, true, live, true], { t: [[5, { n: 7 }]] }]);
    expect(host.warnings.list().map(({ code }) => code)).toEqual([
      "bad-message",
      "bad-message",
      ...(live ? ["dropped"] : []),
    ]);
  }
});

test("a slice is fetched again where the source can, and copied where it cannot", async () => {
  const { objects, view } = setUp([byteParser]);
  const binding = unwrap(await view.ensureParserBinding({ topic: "camera", encoding: "byte" }));
  const payload = Buffer.of(7, 8, 9);
  view.pushRawMessage(binding, { time: 1n, payload, refetch: () => Uint8Array.of(7, 8, 9) });
  expect(objects.memoryUsage()).toBe(0);
  view.pushRawMessage(binding, { time: 2n, payload });
  payload.fill(0);
  for (const index of [0, 1])
    expect(unwrap(await unwrap(objects.entryAt(1, index)).read())).toEqual(Uint8Array.of(8, 9));
});

test("a channel that no parser reads is kept as objects", async () => {
  const { host, objects, view } = setUp();
  view.pushRawMessage(unwrap(await view.ensureParserBinding({ topic: "t", encoding: "flatbuffer" })), {
    time: 1n,
    payload: Uint8Array.of(4),
  });
  expect(objects.listTopics()).toMatchObject([{ name: "t", entryCount: 1, metadata: { encoding: "flatbuffer" } }]);
  expect(host.warnings.list()[0].code).toBe("unsupported");
});
