import { crc32 } from "node:zlib";
import { unwrap } from "@pj/base";
import { expect, test } from "vitest";
import { appendGroups, expectStandardMcap, range, readOffsets, recorded } from "../test/messages.js";
import { openReader } from "./read/journal-reader.js";
import { openWriter } from "./write/open-writer.js";

const FIRST = "00000000000000000000.mcap";

const codesOf = (warnings) => warnings.map(({ code }) => code);

function flip(disk, name, at) {
  const bytes = Buffer.from(disk.bytes(name));
  bytes[typeof at === "string" ? bytes.indexOf(at) : at] ^= 0x10;
  disk.put(name, bytes);
}

async function reopen(disk) {
  const warnings = [];
  const writer = unwrap(await openWriter(disk.ports, { onWarning: (warning) => warnings.push(warning) }));
  return { writer, warnings };
}

async function readDamaged(disk) {
  const warnings = [];
  return { offsets: await readOffsets(disk.ports, { onDamage: (warning) => warnings.push(warning) }), warnings };
}

test("a changed byte anywhere costs at most its chunk, is reported, and is never cut away", async () => {
  const valid = await recorded([2, 2, 2]);
  const trailerAt = (await recorded([2, 2, 2], { crashes: true })).bytes(FIRST).length;
  for (let at = 0; at < valid.bytes(FIRST).length; at++) {
    const disk = valid.afterPowerLoss();
    flip(disk, FIRST, at);
    const damaged = disk.bytes(FIRST);
    const { offsets, warnings } = await readDamaged(disk);
    const codes = offsets.length === 6 ? [] : ["corrupt"];
    const recovery = await reopen(disk);
    expect([offsets.length, codesOf(warnings)]).toEqual([6 - 2 * codes.length, codes]);
    expect(codesOf(recovery.warnings)).toEqual(at < trailerAt ? codes : ["truncated"]);
    expect(disk.bytes(FIRST).equals(codes.length > 0 ? damaged : valid.bytes(FIRST))).toBe(true);
    expect(unwrap(await recovery.writer.append([]))).toBe(6n);
  }
});

test("damage fails a reader that has not asked to go past it, and says where to go on", async () => {
  const disk = await recorded([2, 2, 2], { crashes: true });
  flip(disk, FIRST, '"n":3');
  await expect(readOffsets(disk.ports)).rejects.toThrow(/offsets 2 to 3 .*0\.mcap, at byte \d+.*from offset 4/);
  expect(await readOffsets(disk.ports, { fromOffset: 4n })).toEqual([4, 5]);
});

test("without the durable mark, valid chunks are still read, and damage before them is still kept", async () => {
  const disk = await recorded([2, 2, 2], { crashes: true });
  disk.put("durable", "nonsense");
  expect(await readOffsets(disk.ports)).toEqual(range(0, 6));
  flip(disk, FIRST, '"n":3');
  const { writer, warnings } = await reopen(disk);
  await appendGroups(writer, [1]);
  expect([warnings[0].code, (await readDamaged(disk)).offsets]).toEqual(["corrupt", [0, 1, 4, 5, 6]]);
});

test("a last segment that is cut short anywhere gives a prefix, and no cursor skips what is recorded next", async () => {
  const valid = await recorded([2, 2], { crashes: true });
  unwrap(await unwrap(await openReader(valid.ports)).acknowledge("c", 3n));
  for (let length = 0; length < valid.bytes(FIRST).length; length += 5) {
    const disk = valid.afterPowerLoss();
    disk.put(FIRST, valid.bytes(FIRST).subarray(0, length));
    const { offsets, warnings } = await readDamaged(disk);
    const recovery = await reopen(disk);
    const codes = offsets.length < 4 ? ["truncated"] : [];
    const losses = recovery.warnings.filter(({ message }) => message.includes("are lost"));
    expect([warnings, losses].map(codesOf)).toEqual([codes, codes]);
    await expectStandardMcap(
      disk.segments.map((name) => disk.bytes(name)),
      range(0, offsets.length),
    );
    await appendGroups(recovery.writer, [1]);
    expect(await readOffsets(disk.ports, { cursor: "c" })).toEqual([offsets.length]);
  }
});

test("junk after the last durable chunk is a torn tail", async () => {
  const disk = await recorded([2], { crashes: true });
  disk.put(FIRST, Buffer.concat([disk.bytes(FIRST), Buffer.alloc(5000, 6)]));
  expect((await reopen(disk)).warnings).toMatchObject([
    { code: "truncated", message: expect.stringContaining("no durable message is lost") },
  ]);
  await expectStandardMcap([disk.bytes(FIRST)], [0, 1]);
});

test("a missing segment is reported with the offsets that it held", async () => {
  const disk = await recorded([4], { segmentBytes: 1 });
  disk.files.delete(disk.segments[1]);
  disk.files.delete(disk.segments[2]);
  const { offsets, warnings } = await readDamaged(disk);
  expect([offsets, warnings.map(({ message }) => /\d+ to \d+/.exec(message)[0])]).toEqual([
    [0, 2],
    ["1 to 1", "3 to 3"],
  ]);
});

test("a segment of another journal, or under another name, is refused", async () => {
  const [disk, other] = [await recorded([2]), await recorded([2])];
  disk.put(FIRST, other.bytes(FIRST));
  await expect(readOffsets(disk.ports)).rejects.toThrow("belongs to the journal");
  const split = await recorded([2], { segmentBytes: 1 });
  split.put(FIRST, split.bytes(split.segments[1]));
  await expect(readDamaged(split)).rejects.toThrow("starts at offset 1");
});

test.each(["pj-journal.json", FIRST])("an unknown version in %s is refused by name, with no change", async (name) => {
  const disk = await recorded([2]);
  const bytes = Buffer.from(disk.bytes(name).toString("latin1").replace('"version":1', '"version":7'), "latin1");
  if (name === FIRST) {
    const chunk = 17 + bytes.readUInt32LE(9);
    bytes.writeUInt32LE(crc32(bytes.subarray(chunk + 49, chunk + 49 + bytes.readUInt32LE(chunk + 41))), chunk + 33);
  }
  disk.put(name, bytes);
  const refusal = { code: "unknown-version", message: expect.stringContaining("pj-journal version 7") };
  await expect(readOffsets(disk.ports)).rejects.toMatchObject(refusal);
  expect([(await openWriter(disk.ports)).error, disk.operations]).toEqual([refusal, []]);
});

test("a damaged cursor is an error, not a fresh start", async () => {
  const disk = await recorded([2]);
  disk.put("cursors/c.json", "");
  await expect(readOffsets(disk.ports, { cursor: "c" })).rejects.toThrow("cursors/c.json is damaged");
});
