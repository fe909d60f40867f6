import type { FileHandle } from "node:fs/promises";
import { seededRandom } from "../signals.js";

/** Messages like those of a PX4 quadcopter: a name, the period in ticks, and the fields after the timestamp. */
const MESSAGES = [
  ["sensor_combined", 1, "float[3] gyro;float gyro_dt;int32_t age;float[3] accel;float[3] mag_held;float[2] baro_held"],
  ["vehicle_attitude", 3, "float[3] rates;float[4] q"],
  ["rates_setpoint", 3, "float[3] rates;float thrust_held"],
  ["attitude_setpoint", 5, "float[3] body;float[4] q;float[3] trim_fixed;bool[6] reset_fixed"],
  ["actuator_controls", 5, "uint64_t sampled;float[4] control;float[4] aux_fixed"],
  [
    "control_state",
    5,
    "float[3] acc;float[3] vel;float[3] pos;float[4] q;float[3] rates;float[12] var_fixed;bool ok_held",
  ],
  ["actuator_outputs", 13, "uint32_t count_fixed;float[4] motor;float[12] servo_fixed"],
  ["estimator_status", 13, "float[16] states;float[16] wind_fixed;float[28] covariances_held;uint16_t[4] flags_held"],
  ["local_position", 25, "double[2] origin_fixed;float[3] pos;float[3] vel;float[8] reset_held;bool[7] valid_fixed"],
  ["battery_status", 50, "float voltage;float current;float remaining_held;int32_t cells_fixed;uint8_t warning_held"],
  ["vehicle_status", 60, "uint32_t[4] sensors_fixed;uint8_t[6] state_held;bool[12] failure_fixed"],
] as const;

const TICK_US = 4000;

/** A record's size and type, and a data record's id. */
const MESSAGE_AT = 5;

type Write = (bytes: Buffer, at: number, wave: number) => number;

/** Each gives the offset after what it wrote. `wave` is about 0 to 2. */
const WRITERS: Record<string, Write> = {
  float: (bytes, at, wave) => bytes.writeFloatLE(wave - 1, at),
  double: (bytes, at, wave) => bytes.writeDoubleLE(wave * 45, at),
  uint64_t: (bytes, at, wave) => bytes.writeBigUInt64LE(BigInt(Math.floor(wave * 1e6)), at),
  uint32_t: (bytes, at, wave) => bytes.writeUInt32LE(wave * 1000, at),
  int32_t: (bytes, at, wave) => bytes.writeInt32LE(wave * 1000 - 1000, at),
  uint16_t: (bytes, at, wave) => bytes.writeUInt16LE(wave * 4, at),
  uint8_t: (bytes, at, wave) => bytes.writeUInt8(wave * 2, at),
  bool: (bytes, at, wave) => bytes.writeUInt8(wave > 1 ? 1 : 0, at),
};

/** A generated ULog file. */
export interface FlightLog {
  /** The header, the formats and the subscriptions. */
  readonly head: Buffer;
  /** Data records, and nothing else. */
  readonly body: Buffer;
  readonly rowsByTopic: ReadonlyMap<string, number>;
  /** Moves the times in `body` on by its length, so that it can be written again as the flight's next part. */
  advance(): void;
}

function record(type: string, body: string): Buffer {
  return Buffer.from(String.fromCharCode(body.length & 0xff, body.length >> 8) + type + body, "latin1");
}

/** As in real logs, some fields are noisy, some (`_held`) change now and then, and some (`_fixed`) never do. */
function planValues(fields: string): { write: Write; holdTicks: number }[] {
  return fields.split(";").flatMap((field) => {
    const [, type, length = 1] = /(\w+)(?:\[(\d+)\])?/.exec(field)!;
    const holdTicks = field.endsWith("_fixed") ? 2 ** 30 : field.endsWith("_held") ? 100 : 1;
    return Array.from({ length: Number(length) }, () => ({ write: WRITERS[type!]!, holdTicks }));
  });
}

/** A log with about `bodyBytes` of data. Past the usual topics, those come again under numbered names. */
export function makeFlightLog(bodyBytes: number, topicCount: number = MESSAGES.length): FlightLog {
  const messages = Array.from({ length: topicCount }, (_, id) => {
    const [name, periodTicks, fields] = MESSAGES[id % MESSAGES.length]!;
    return [id < MESSAGES.length ? name : `${name}_${id}`, periodTicks, fields] as const;
  });
  const head = Buffer.concat([
    Buffer.from("ULog\x01\x12\x35\x01".padEnd(16, "\0"), "latin1"),
    record("B", "\0".repeat(40)),
    ...messages.map(([name, , fields]) => record("F", `${name}:uint64_t timestamp;${fields};`)),
    ...messages.map(([name], id) => record("A", String.fromCharCode(0, id, 0) + name)),
  ]);
  const plans = messages.map(([, , fields]) => planValues(fields));
  const rowsByTopic = new Map<string, number>();
  const random = seededRandom();
  const body = Buffer.alloc(bodyBytes + 4096);
  let [at, tick] = [0, 0];
  for (; at < bodyBytes; tick++) {
    for (const [id, [name, periodTicks]] of messages.entries()) {
      if (tick % periodTicks !== 0) continue;
      const start = at;
      at = body.writeBigUInt64LE(BigInt(1e7 + tick * TICK_US + Math.floor(random() * 50)), start + MESSAGE_AT);
      for (const [column, { write, holdTicks }] of plans[id]!.entries()) {
        const noise = holdTicks === 1 ? random() * 0.01 : 0;
        at = write(body, at, 1 + Math.sin((tick - (tick % holdTicks)) * 0.001 * (column + 1) + column) + noise);
      }
      body.writeUInt16LE(at - start - 3, start);
      body.write(`D${String.fromCharCode(id)}`, start + 2, "latin1");
      rowsByTopic.set(name, (rowsByTopic.get(name) ?? 0) + 1);
    }
  }

  function advance(): void {
    for (let start = 0; start < at; start += 3 + body.readUInt16LE(start)) {
      body.writeUIntLE(body.readUIntLE(start + MESSAGE_AT, 6) + tick * TICK_US, start + MESSAGE_AT, 6);
    }
  }
  return { head, body: body.subarray(0, at), rowsByTopic, advance };
}

/** Writes a log whose body comes so many times over, and gives the rows of each topic. */
export async function writeFlightLog(file: FileHandle, log: FlightLog, parts: number): Promise<Map<string, number>> {
  await file.writeFile(log.head);
  for (let part = 0; part < parts; part++, log.advance()) await file.writeFile(log.body);
  return new Map([...log.rowsByTopic].map(([topic, rows]) => [topic, rows * parts]));
}
