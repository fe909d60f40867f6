import fc from "fast-check";
import { expect, test } from "vitest";
import { buildDb3, payloadOf, runSql, TIME } from "../../test/build-db3.js";
import { load } from "../../test/load.js";

const BAG = buildDb3();
const ALL = Array.from({ length: 300 }, (_, i) => i);
const MESSAGES_ROOT_AT = 2 * 512;

/** Which messages were read. Fails if any was read wrongly. */
function expectIntact({ host }) {
  const indexes = host.messages.map(({ time }) => Number(time - TIME));
  expect(indexes.filter((index, i) => !payloadOf(index).equals(host.messages[i].payload))).toEqual([]);
  return indexes;
}

test.each([512, 4096, 65_536])(
  "with pages of %d bytes every message arrives, and can be fetched again",
  async (pageBytes) => {
    const loaded = await load(buildDb3({ pageBytes }));
    expect([expectIntact(loaded), loaded.codes, loaded.host.doneShare]).toEqual([ALL, [], 1]);
    for (const i of [0, 1, 294]) expect(Buffer.from(await loaded.host.messages[i].refetch())).toEqual(payloadOf(i));
  },
);

test("a channel has its definition if the bag does, and else only its type's name", async () => {
  const after = [
    `CREATE TABLE message_definitions(id INTEGER PRIMARY KEY, topic_type TEXT, encoding TEXT, encoded_message_definition TEXT);
     INSERT INTO message_definitions VALUES (1, 't/msg/A', 'ros2msg', '${"bool a\n".repeat(200)}'), (2, 't/msg/B', 'unknown', '');`,
  ];
  const [a, b] = (await load(buildDb3({ count: 2, after }))).host.messages.map(({ channel }) => channel);
  const schema = new TextEncoder().encode("bool a\n".repeat(200));
  expect(a).toEqual({ topic: "/a", encoding: "cdr", typeName: "t/msg/A", schemaEncoding: "ros2msg", schema });
  expect(b).toEqual({ topic: "/b", encoding: "cdr", typeName: "t/msg/B" });
});

test("an empty definition is one, and a service's is that of its events", async () => {
  const after = [
    `CREATE TABLE message_definitions(id INTEGER PRIMARY KEY, topic_type TEXT, encoding TEXT, encoded_message_definition TEXT);
     UPDATE topics SET type = 't/srv/B_Event' WHERE id = 2;
     INSERT INTO message_definitions VALUES (1, 't/msg/A', 'ros2msg', ''), (2, 't/srv/B', 'unknown', '---');`,
  ];
  expect((await load(buildDb3({ count: 2, after }))).host.messages.map(({ channel }) => channel)).toMatchObject([
    { schemaEncoding: "ros2msg", schema: new Uint8Array() },
    { typeName: "t/srv/B_Event", schema: new TextEncoder().encode("---") },
  ]);
});

test("times of every width and sign are exact", async () => {
  const times = [0n, 1n, -2n, 300n, -(2n ** 22n), 2n ** 30n, 2n ** 46n + 1n, -(2n ** 63n)];
  const after = times.map((time) => `INSERT INTO messages VALUES (NULL, 1, ${time}, x'00')`);
  expect((await load(buildDb3({ count: 0, after }))).host.messages.map(({ time }) => time)).toEqual(times);
});

test("only wanted topics arrive", async () => {
  expect(expectIntact(await load(BAG, (name) => name === "/b"))).toEqual(ALL.filter((i) => i % 2));
});

test("a cut gives more the later it comes, and says so", async () => {
  let count = 0;
  for (let end = 2000; end < BAG.length; end += 777) {
    const loaded = await load(BAG.subarray(0, end));
    expect(loaded.codes).toEqual(["truncated"]);
    expect(expectIntact(loaded).length).toBeGreaterThanOrEqual(count);
    count = loaded.host.messages.length;
  }
  expect(count).toBeGreaterThan(290);
});

test("the rows under a lost inner page are found, and deleted ones are not", async () => {
  const bytes = buildDb3({ after: ["PRAGMA secure_delete = OFF; DELETE FROM messages WHERE id > 100"] });
  const loaded = await load(bytes.fill(0, MESSAGES_ROOT_AT, MESSAGES_ROOT_AT + 512));
  expect(expectIntact(loaded).sort((a, b) => a - b)).toEqual(ALL.slice(0, 100));
  expect(loaded.host.warnings).toEqual([{ code: "corrupt", message: expect.stringContaining("byte 1024"), count: 1 }]);
});

test("a page that is its own child is no endless loop", async () => {
  const bytes = Buffer.from(BAG);
  bytes.writeUInt32BE(3, MESSAGES_ROOT_AT + 8);
  const loaded = await load(bytes);
  expect([expectIntact(loaded).length, loaded.codes]).toEqual([300, ["corrupt"]]);
});

test("flipped bytes, wild lengths and cuts end in data or in an error", async () => {
  const sound = buildDb3({ count: 40 });
  const edit = fc.tuple(fc.nat(sound.length / 512 - 1), fc.oneof(fc.nat(24), fc.nat(503)), fc.nat(255), fc.nat(7));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 12 }), fc.nat(sound.length), async (edits, cut) => {
      const bytes = Buffer.from(sound);
      for (const [page, at, byte, more] of edits) bytes.fill(byte, page * 512 + at, page * 512 + at + 1 + more);
      const { result, host } = await load(bytes.subarray(0, cut % 2 ? cut : undefined));
      expect([undefined, "unknown-format", "truncated", "corrupt", "unsupported"]).toContain(result.error?.code);
      expect(host.messages.length).toBeLessThanOrEqual(40);
    }),
  );
});

test.each([
  ["another database", runSql("CREATE TABLE people(name TEXT)"), "unsupported", /no ROS 2 bag/],
  ["a cut header", BAG.subarray(0, 50), "truncated", /byte 50/],
  ["a cut list of tables", BAG.subarray(0, 200), "corrupt", /cut off/],
  ["a wrong page size", BAG.with(16, 3), "corrupt", /page size/],
])("%s is an error that says so", async (_, bytes, code, text) => {
  expect((await load(bytes)).result.error).toEqual({ code, message: expect.stringMatching(text) });
});

test("a bag that is compressed as a whole is read", async () => {
  // A frame of one raw block needs no compressor.
  const bag = buildDb3({ count: 20 });
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, 0, 0, 0]);
  header.writeUIntLE(bag.length * 8 + 1, 6, 3);
  const loaded = await load(Buffer.concat([header, bag]));
  expect([expectIntact(loaded), loaded.codes]).toEqual([ALL.slice(0, 20), []]);
});
