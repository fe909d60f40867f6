import { RecordingHost } from "@pj/base/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ATTITUDE_1, ATTITUDE_2, frame, join, SIGNED_BATTERY } from "../test/frames.js";
import { createFrameFinder } from "./framer.js";

const CHANNEL = { topic: "udp", encoding: "mavlink" };
const FRAMES = [ATTITUDE_1, SIGNED_BATTERY, ATTITUDE_2];

function start() {
  const [host, found] = [new RecordingHost(), []];
  const framer = createFrameFinder({
    warn: host.warn.bind(host),
    deliver: ({ topic }, { payload }) => found.push([topic, Buffer.from(payload)]),
  });
  return {
    framer,
    found,
    frames: () => found.map(([, bytes]) => bytes),
    codes: () => host.warnings.map(({ code }) => code),
  };
}

test("a stream gives the same frames however it is cut, and whatever noise lies between them", () => {
  const noise = fc
    .array(fc.oneof(fc.nat(255), fc.constantFrom(0xfd, 0xfe, 0, 1, 36)))
    .map((bytes) => Buffer.from(bytes));
  fc.assert(
    fc.property(fc.tuple(noise, noise, noise), fc.integer({ min: 1, max: 90 }), (gaps, step) => {
      const { framer, frames } = start();
      const [splitter, bytes] = [framer.splitBytes(CHANNEL, {}), join(FRAMES.map((each, i) => [gaps[i], each]))];
      for (let at = 0; at < bytes.length; at += step)
        splitter.push({ time: 0n, payload: bytes.subarray(at, at + step) });
      splitter.end(false);
      expect(frames()).toEqual(FRAMES);
    }),
  );
});

test.each([
  [false, ["corrupt"]],
  [true, []],
])("half a frame at the start is a loss unless the stream was joined late (%s)", (isJoinedLate, wanted) => {
  const { framer, frames, codes } = start();
  framer.splitBytes(CHANNEL, { isJoinedLate }).push({ time: 0n, payload: join(ATTITUDE_1.subarray(9), ATTITUDE_2) });
  expect([frames(), codes()]).toEqual([[ATTITUDE_2], wanted]);
});

test("a datagram may hold several frames or a part of one, and a torn one holds up no other", () => {
  const { framer, frames, codes } = start();
  for (const payload of [
    join(ATTITUDE_1, SIGNED_BATTERY.subarray(0, 20)),
    SIGNED_BATTERY.subarray(20),
    SIGNED_BATTERY.subarray(0, 12),
    ATTITUDE_2,
  ])
    void framer.take(CHANNEL, { time: 0n, payload });
  expect([frames(), codes()]).toEqual([FRAMES, ["corrupt"]]);
});

test("text also goes to _log, and frames that cannot be read are counted by their cause", () => {
  const { framer, found, codes } = start();
  void framer.take(CHANNEL, {
    time: 0n,
    payload: join(frame(253, ["\x06Armed"]), frame(999_999, ["x"]), ATTITUDE_2.with(12, 9)),
  });
  expect([found.map(([topic]) => topic), codes()]).toEqual([
    ["1.1/STATUSTEXT", "_log"],
    ["unsupported", "bad-message"],
  ]);
});
