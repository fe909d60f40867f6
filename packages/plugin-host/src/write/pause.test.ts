import { ALL_TIME, unwrap } from "@pj/base";
import { DataEngine } from "@pj/datastore";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUp } from "../../test/setup.js";

const cached = (cache, key, create) => (cache[key] ??= unwrap(create()));

function play(steps, mayPause) {
  const { engine, objects, dataset, host, view, contents } = setUp();
  const side = new DataEngine();
  const handles = {};
  let hasSide = false;
  for (const [n, { action, topicName, path, time }] of steps.entries()) {
    const topic = () => cached(handles, topicName, () => view.ensureTopic(topicName));
    const field = () => cached(handles, `${topicName}/${path}`, () => view.ensureField(topic(), path, "float64"));
    if (action === "bound") unwrap(view.appendBoundRecord(topic(), time, [field()], [n]));
    if (action === "named") unwrap(view.appendRecord(topic(), time, [path], [n]));
    if (action === "bulk")
      unwrap(
        view.appendColumns(topic(), new BigInt64Array(700).fill(time), [
          { field: field(), values: new Float64Array(700).fill(n) },
        ]),
      );
    if (action === "object")
      unwrap(
        view.pushOwned(
          cached(handles, `@${topicName}`, () => view.ensureObjectTopic(topicName)),
          time,
          Uint8Array.of(n),
        ),
      );
    // As a derived engine does: topics come and go in the primary engine, behind the host's back.
    if (action === "outsider") {
      const old = engine.createReader().findTopic(dataset, "derived");
      unwrap(old ? engine.retireTopic(old.id) : engine.createTopic(dataset, { name: "derived" }));
    }
    if (action === "flush") unwrap(host.flushPending());
    if (action === "pause" && mayPause) {
      if (!hasSide) unwrap(host.setSecondaryEngine(side));
      hasSide = true;
      unwrap(host.setTarget(side));
    }
    if (action === "resume") unwrap(host.setTarget(engine));
  }
  unwrap(host.setTarget(engine));
  const payloads = objects
    .listTopics()
    .map(({ id, name }) => [
      name,
      unwrap(objects.entriesInRange(id, ALL_TIME)).map(({ time, content }) => [time, content[0]]),
    ]);
  return JSON.stringify([contents(), payloads], (_, value) => (typeof value === "bigint" ? `${value}` : value));
}

test("any mix of pauses, new topics and new fields, through cached handles, equals a run with no pause", () => {
  const step = fc.record({
    action: fc.constantFrom(
      "bound",
      "bound",
      "named",
      "bulk",
      "object",
      "outsider",
      "flush",
      "pause",
      "pause",
      "resume",
    ),
    topicName: fc.constantFrom("a", "b", "c"),
    path: fc.constantFrom("x", "y", "z"),
    time: fc.bigInt({ min: 0n, max: 9n }),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      expect(play(steps, true)).toBe(play(steps, false));
    }),
  );
});

test("while paused the primary engine stands still, and resuming names what changed", () => {
  const { engine, host, view, contents } = setUp();
  const side = new DataEngine();
  const topic = unwrap(view.ensureTopic("imu"));
  view.appendRecord(topic, 1n, ["x"], [1]);
  expect(host.setTarget(side).error.code).toBe("bad-argument");
  unwrap(host.setSecondaryEngine(side));
  unwrap(host.setTarget(side));
  view.appendRecord(topic, 2n, ["x"], [2]);
  unwrap(host.flushPending());
  expect(contents().imu).toHaveLength(1);
  expect(unwrap(host.setTarget(engine))).toEqual([topic]);
  expect(contents().imu).toHaveLength(2);
});

test("topics that only the secondary engine has are mirrored back", () => {
  const { dataset, host, reader } = setUp();
  const side = new DataEngine();
  unwrap(side.createDataset({ name: "run", id: dataset }));
  const field = unwrap(
    side.createTopicField(unwrap(side.createTopic(dataset, { name: "gps", id: 8 })), {
      path: "fix",
      type: "uint8",
      id: 3,
    }),
  );
  unwrap(host.setSecondaryEngine(side));
  expect(reader.findField(8, "fix")).toEqual(field);
});
