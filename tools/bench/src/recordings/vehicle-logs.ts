// A DataFlash log, an MDF file and a CAN log, with signals like those of the flight log: a third each noisy, held and fixed.
import { seededRandom } from "../signals.js";

/** A file, and the count and the sum of the values of one of its series. */
export interface VehicleLog {
  readonly bytes: Uint8Array;
  readonly path: string;
  readonly tally: { rows: number; sum: number };
}

const TICK_US = 2500;
const HOLD_TICKS = [1, 100, 2 ** 30];

/** Gives values from about 0 to 2. */
function makeWaves(): (tick: number, column: number) => number {
  const random = seededRandom();
  return (tick, column) => {
    const holdTicks = HOLD_TICKS[column % 3]!;
    return (
      1 +
      Math.sin((tick - (tick % holdTicks)) * 0.001 * (column + 1) + column) +
      (holdTicks === 1 ? random() * 0.01 : 0)
    );
  };
}

/** Messages of ArduCopter: a name, the period in ticks, and the types after the time. */
const MESSAGES = [
  ["IMU", 1, "ffffffIIfBBHH"],
  ["RATE", 1, "ffffffffffff"],
  ["ATT", 4, "ccccCCCCB"],
  ["PIDR", 4, "fffffffffB"],
  ["XKF1", 16, "ccCfffffffccce"],
  ["RCOU", 16, "HHHHHHHHHHHHHH"],
  ["CTUN", 40, "ffffffefffhh"],
  ["GPS", 80, "BIHBcLLeffffB"],
] as const;

function writeValue(bytes: Buffer, at: number, type: string, wave: number): number {
  if (type === "f") return bytes.writeFloatLE(wave - 1, at);
  return type === "B"
    ? bytes.writeUInt8(wave * 2, at)
    : bytes.writeUIntLE(wave * 1000, at, "cChH".includes(type) ? 2 : 4);
}

/** About `byteCount` of DataFlash. */
export function makeDataFlash(byteCount: number): VehicleLog {
  const [bytes, wave, tally] = [Buffer.alloc(byteCount + 4096), makeWaves(), { rows: 0, sum: 0 }];
  let at = 0;
  for (const [id, [name, , types]] of MESSAGES.entries()) {
    const length = Array.from(types).reduce((end, type) => writeValue(Buffer.alloc(256), end, type, 0), 11);
    const labels = ["TimeUS", ...Array.from(types, (_, i) => `V${i}`)].join(",");
    const text = name.padEnd(4, "\0") + `Q${types}`.padEnd(16, "\0") + labels.padEnd(64, "\0");
    at += bytes.write(`\xa3\x95\x80${String.fromCharCode(id, length)}${text}`, at, "latin1");
  }
  for (let tick = 0; at < byteCount; tick++) {
    for (const [id, [, periodTicks, types]] of MESSAGES.entries()) {
      if (tick % periodTicks !== 0) continue;
      const first = bytes.writeBigUInt64LE(
        BigInt(1e7 + tick * TICK_US + ((tick * 37) % 50)),
        bytes.writeUIntBE(0xa39500 + id, at, 3),
      );
      at = first;
      for (let column = 0; column < types.length; column++)
        at = writeValue(bytes, at, types[column]!, wave(tick, column));
      if (id === 0) [tally.rows, tally.sum] = [tally.rows + 1, tally.sum + bytes.readFloatLE(first)];
    }
  }
  return { bytes: new Uint8Array(bytes.subarray(0, at)), path: "IMU/V0", tally };
}

const longs = (...values: number[]): Buffer => Buffer.from(BigUint64Array.from(values, BigInt).buffer);

/** About `byteCount` of MDF: three rasters of a time, 12 floats and 12 scaled integers of 16 bits. */
export function makeMdf(byteCount: number): VehicleLog {
  const [wave, tally, recordBytes] = [makeWaves(), { rows: 0, sum: 0 }, 80];
  const parts: Buffer[] = [Buffer.from("MDF     4.10    ".padEnd(64, "\0"))];
  let size = 64;
  function add(kind: string, links: number[], data: Buffer): number {
    const head = Buffer.concat([
      Buffer.from(`##${kind}\0\0\0\0`),
      longs(24 + 8 * links.length + data.length, links.length, ...links),
    ]);
    parts.push(head, data);
    size += head.length + data.length;
    return size - head.length - data.length;
  }
  const text = (name: string): number => add("TX", [], Buffer.from(name.padEnd(16, "\0")));
  add("HD", [0, 0, 0, 0, 0, 0], longs(1.7e18, 0, 0, 0));
  const scaling = add(
    "CC",
    [0, 0, 0, 0],
    Buffer.concat([longs(1 + 2 * 2 ** 48), Buffer.from(Float64Array.of(0, 0, -40, 0.25).buffer)]),
  );
  const channel = (next: number, name: string, kinds: number[], byteOffset: number, bitCount: number): number =>
    add(
      "CN",
      [next, 0, text(name), 0, bitCount === 16 ? scaling : 0, 0, 0, 0],
      Buffer.concat([Buffer.of(...kinds, 0, byteOffset, 0, 0, 0), longs(bitCount, 0, 0, 0, 0, 0, 0, 0)]),
    );

  let dataGroup = 0;
  for (const periodTicks of [100, 10, 1]) {
    const count = Math.floor(byteCount / 1.11 / recordBytes / periodTicks);
    const data = Buffer.alloc(count * recordBytes);
    for (let row = 0, at = 0; row < count; row++) {
      const tick = row * periodTicks;
      at = data.writeDoubleLE((tick * TICK_US + ((tick * 37) % 50)) / 1e6, at);
      for (let column = 0; column < 24; column++)
        at = writeValue(data, at, column < 12 ? "f" : "H", wave(tick, column));
      if (periodTicks === 1) [tally.rows, tally.sum] = [row + 1, tally.sum + data.readFloatLE(row * recordBytes + 8)];
    }
    let next = 0;
    for (let i = 23; i >= 0; i--)
      next =
        i < 12 ? channel(next, `V${i}`, [0, 0, 4], 8 + 4 * i, 32) : channel(next, `V${i}`, [0, 0, 0], 32 + 2 * i, 16);
    const links = [0, channel(next, "t", [2, 1, 4], 0, 64), text(`raster${periodTicks}`), 0, 0, 0];
    dataGroup = add(
      "DG",
      [dataGroup, add("CG", links, longs(0, count, 0, recordBytes)), add("DT", [], data), 0],
      longs(0),
    );
  }
  parts[1]!.set(longs(dataGroup), 24);
  return { bytes: new Uint8Array(Buffer.concat(parts)), path: "raster1/V0", tally };
}

/** Six signals that fill a frame: start bit, width, byte order and sign, and scale. */
const SIGNALS = [
  "0|16@1+ (0.125,0)",
  "16|8@1+ (1,-40)",
  "24|4@1+ (1,0)",
  "28|12@1- (0.5,0)",
  "47|16@0+ (0.01,0)",
  "56|8@1+ (1,0)",
];

/** A candump log of 20 messages, and their DBC file. */
export function makeCanLog(frameCount: number): VehicleLog & { readonly dbc: string } {
  const [wave, tally, data] = [makeWaves(), { rows: 0, sum: 0 }, Buffer.alloc(8)];
  const signals = SIGNALS.map((layout, i) => ` SG_ V${i} : ${layout} [0|0] "" Dash\n`).join("");
  const messages = Array.from({ length: 20 }, (_, id) => `BO_ ${256 + id} M${id}: 8 Ecu\n${signals}\n`);
  const lines = Array.from({ length: frameCount }, (_, i) => {
    const [id, tick, us] = [i % 20, Math.floor(i / 20), i * 250 + ((i * 37) % 50)];
    data.writeUInt16LE(wave(tick, 0) * 8000, 0);
    data.writeUInt8(wave(tick, 1) * 60, 2);
    data.writeUInt16LE((wave(tick, 2) * 7) | ((wave(tick, 3) * 1000) << 4), 3);
    data.writeUInt16BE(wave(tick, 4) * 9000, 5);
    data.writeUInt8(tick & 0xff, 7);
    if (id === 0) [tally.rows, tally.sum] = [tick + 1, tally.sum + data.readUInt16LE(0) / 8];
    const stamp = `${1_700_000_000 + Math.floor(us / 1e6)}.${String(us % 1e6).padStart(6, "0")}`;
    return `(${stamp}) can0 ${(256 + id).toString(16)}#${data.toString("hex")}\n`;
  });
  const dbc = `VERSION ""\n\nNS_ :\n\nBS_:\n\nBU_: Ecu Dash\n\n${messages.join("")}`;
  return { bytes: new TextEncoder().encode(lines.join("")), dbc, path: "M0/V0", tally };
}
