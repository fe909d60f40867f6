import { PjError, unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { appendGroups, expectStandardMcap, messageAt, range, readOffsets, recorded } from "../test/messages.js";
import { LOSSES, SimulatedDisk } from "../test/simulated-disk.js";
import { openReader } from "./read/journal-reader.js";
import { openWriter } from "./write/open-writer.js";

const OPTIONS = { segmentBytes: 900 };

/** Two recordings with rotations and a cursor. `seen` holds what has been promised so far. */
async function record(disk, seen, options = OPTIONS) {
  const onDurable = (durable) => (seen.durable = Number(durable));
  for (const groups of [[3, 1, 14, 2], [2]]) {
    const writer = unwrap(await openWriter(disk.ports, { ...options, onDurable }));
    try {
      await appendGroups(writer, groups);
      unwrap(await writer.acknowledge("c", BigInt(seen.durable - 1)));
      seen.cursor = seen.durable;
      unwrap(await writer.append([messageAt(seen.durable)]));
    } finally {
      unwrap(await writer.close());
    }
  }
}

/** Each state that a loss of power could leave, before each operation of `run`. */
async function crashesOf(disk, run, seen) {
  const crashes = new Map();
  disk.fault = () => {
    for (const contents of Object.values(LOSSES)) {
      for (const names of Object.values(LOSSES)) {
        const crashed = disk.afterPowerLoss(contents, names);
        const state = [...crashed.files].map(([name, { bytes }]) => name + bytes.toString("latin1")).join();
        crashes.set(state, { crashed, ...seen });
      }
    }
  };
  await run();
  return [...crashes.values()];
}

async function expectRecovers(disk, { durable, cursor }, options = OPTIONS) {
  const operations = disk.operations.length;
  const before = durable > 0 ? await readOffsets(disk.ports) : [];
  expect(disk.operations.length).toBe(operations);
  const warnings = [];
  const writer = unwrap(await openWriter(disk.ports, { ...OPTIONS, onWarning: (w) => warnings.push(w) }));
  const bounds = unwrap(await writer.bounds());
  const [first, end] = [options.maxBytes ? Number(bounds.first) : 0, Number(bounds.durable)];
  expect(before).toEqual(range(first, first + before.length));
  expect(Math.min(end, first + before.length)).toBeGreaterThanOrEqual(durable);
  expect(warnings.filter(({ message }) => !message.includes("torn tail"))).toEqual([]);
  await expectStandardMcap(
    disk.segments.map((name) => disk.bytes(name)),
    range(first, end),
  );
  await appendGroups(writer, [1]);
  const rebooted = disk.afterPowerLoss();
  expect(await readOffsets(rebooted.ports)).toEqual(range(first, end + 1));
  const [resumed] = cursor > first ? await readOffsets(rebooted.ports, { cursor: "c" }) : [first];
  expect(resumed).toBeGreaterThanOrEqual(cursor);
}

test.each([OPTIONS, { ...OPTIONS, maxBytes: 3000 }])(
  "a loss of power at any operation leaves an exact prefix with all that was durable: %o",
  async (options) => {
    const [disk, seen] = [new SimulatedDisk(), { durable: 0, cursor: 0 }];
    const crashes = await crashesOf(disk, () => record(disk, seen, options), seen);
    expect([seen.durable, crashes.length > 50]).toEqual([24, true]);
    expect(disk.segments[0].startsWith("0".repeat(20))).toBe(!options.maxBytes);
    for (const { crashed, ...promised } of crashes) await expectRecovers(crashed, promised, options);
  },
);

test("a loss of power while retention removes several segments leaves no hole", async () => {
  const disk = await recorded([6], { segmentBytes: 1 });
  const options = { maxBytes: 1 };
  const crashes = await crashesOf(disk, () => openWriter(disk.ports, options), { durable: 6, cursor: 0 });
  expect(disk.segments.length).toBe(1);
  for (const { crashed, ...promised } of crashes) await expectRecovers(crashed, promised, options);
});

test("a second loss of power, at any operation of the recovery from a kill or a torn write, loses nothing", async () => {
  const whole = new SimulatedDisk();
  await record(whole, { durable: 0 });
  for (const [n, operation] of whole.operations.entries()) {
    if (!/^sync (\d|durable)/.test(operation)) continue;
    const [disk, seen] = [new SimulatedDisk(), { durable: 0, cursor: 0 }];
    await new Promise((killed) => {
      disk.fault = () => (disk.operations.length > n ? new Promise(killed) : undefined);
      void record(disk, seen);
    });
    disk.kill();
    for (const state of [disk.afterPowerLoss(LOSSES["tears the last"]), disk]) {
      const crashes = await crashesOf(state, () => openWriter(state.ports), seen);
      for (const { crashed, ...promised } of crashes) await expectRecovers(crashed, promised);
    }
  }
});

test.each([
  ["write-failed", "once", new Error("I/O error")],
  ["disk-full", "once", new PjError("disk-full", "the disk is full")],
  ["disk-full", "for good", new PjError("disk-full", "the disk is full")],
])("%s %s, at any operation, stops the writer and loses nothing durable", async (code, span, error) => {
  const whole = new SimulatedDisk();
  await record(whole, { durable: 0 });
  for (let n = 1; n <= whole.operations.length; n++) {
    const [disk, seen] = [new SimulatedDisk(), { durable: 0, cursor: 0 }];
    disk.fault = () => {
      if (span === "once" ? disk.operations.length === n : disk.operations.length >= n) throw error;
    };
    await expect(record(disk, seen)).rejects.toMatchObject({ code });
    expect(disk.clock.timers.size).toBe(0);
    disk.fault = () => {};
    await expectRecovers(disk.afterPowerLoss(), seen);
    await expectRecovers(disk, seen);
  }
});

test("a short write is completed, and a failure after any one loses nothing durable", async () => {
  for (let n = 1, isWhole = false; !isWhole; n++) {
    const [disk, seen] = [new SimulatedDisk(), { durable: 0, cursor: 0 }];
    let writes = 0;
    disk.fault = (operation) => {
      if (operation === "write") disk.mostWriteBytes = ++writes === n ? 17 : writes > n ? 0 : Infinity;
    };
    isWhole = await record(disk, seen).then(
      () => true,
      () => false,
    );
    Object.assign(disk, { fault: () => {}, mostWriteBytes: 17 });
    await expectRecovers(disk, seen);
  }
  const disk = Object.assign(new SimulatedDisk(), { mostWriteBytes: 17 });
  await record(disk, { durable: 0 });
  expect(await readOffsets(disk.ports)).toEqual(range(0, 24));
});

test("a reader beside the writer gets, at any operation, only what would survive a loss of power", async () => {
  const [disk, seen] = [new SimulatedDisk(), { durable: 0 }];
  disk.fault = async () => {
    if (!(await openReader(disk.ports)).ok) return;
    const delivered = await readOffsets(disk.ports);
    expect(delivered.length).toBeGreaterThanOrEqual(seen.durable);
    const rebooted = unwrap(await openWriter(disk.afterPowerLoss().ports));
    expect(unwrap(await rebooted.bounds()).durable).toBeGreaterThanOrEqual(delivered.length);
  };
  await record(disk, seen);
  expect(seen.durable).toBe(24);
});
