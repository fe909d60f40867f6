// The rules that any `Log` must keep, as checks that every test runner can run.
import type { Log, LogEntry, LogMessage, LogReadOptions, LogState, LogWriter, LogWriterOptions } from "../log/log.js";
import { type Result, unwrap } from "../result.js";

/** Opens one log, which does not exist at first. */
export interface LogPlace {
  /** Makes the log, or continues it. */
  openWriter(options?: LogWriterOptions): Promise<Result<LogWriter>>;
  /** Opens it for reading. */
  open(): Promise<Result<Log>>;
}

/** One rule of the `Log` port. `check` rejects if it is broken. */
export interface LogRule {
  readonly name: string;
  readonly check: (place: LogPlace) => Promise<void>;
}

const show = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => (typeof part === "bigint" ? `${part}n` : part));

function same(actual: unknown, expected: unknown): void {
  if (show(actual) !== show(expected)) throw new Error(`expected ${show(expected)}, and got ${show(actual)}`);
}

const codeOf = (result: Result<unknown>): string => (result.ok ? "ok" : result.error.code);

const at = (time: number, byteLength = 8): LogMessage => ({
  channel: { topic: "t", encoding: "json" },
  time: BigInt(time),
  payload: new Uint8Array(byteLength).fill(time),
});

const contentsOf = ({ channel, time, publishTime = time, payload }: LogMessage): unknown[] => [
  [channel.topic, channel.encoding, channel.typeName, channel.schemaEncoding, [...(channel.schema ?? [])]],
  [channel.isStamped === true, JSON.stringify(channel.options)],
  [time, publishTime, [...payload]],
];

async function readAll(log: Log, options?: LogReadOptions): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for await (const batch of log.read(options)) entries.push(...unwrap(batch));
  return entries;
}

const offsetsOf = async (log: Log, options?: LogReadOptions): Promise<number[]> =>
  (await readAll(log, options)).map(({ offset }) => Number(offset));

async function filled(place: LogPlace, messages: LogMessage[]): Promise<Log> {
  const writer = unwrap(await place.openWriter());
  unwrap(await writer.append(messages));
  unwrap(await writer.close());
  return unwrap(await place.open());
}

const RULES: Record<string, LogRule["check"]> = {
  async "gives back every part of every message, in order"(place) {
    const typed = { topic: "/ímu *.>\r\n", encoding: "cdr", typeName: "a/B", schemaEncoding: "ros2msg" };
    const messages: LogMessage[] = [
      { ...at(9), channel: { ...typed, schema: Uint8Array.of(0, 255) }, publishTime: 2n ** 63n - 1n },
      at(0, 0),
      { ...at(3, 70_000), channel: { ...typed, schema: Uint8Array.of(1) } },
      { ...at(4), channel: { ...typed, schema: Uint8Array.of(1), isStamped: true } },
      { ...at(5), channel: { ...typed, options: { timeField: "übergröße", arrayLimit: 3 } } },
      { ...at(6), channel: { ...typed, options: { timeUnit: "ms" } } },
      { ...at(1), channel: { topic: "", encoding: "", typeName: "bare" }, time: 1_750_000_000_123_456_789n },
    ];
    same((await readAll(await filled(place, messages))).map(contentsOf), messages.map(contentsOf));
  },
  async "gives offsets in the order of the calls, and copies at once"(place) {
    const writer = unwrap(await place.openWriter());
    const borrowed = at(7);
    const appends = [writer.append([at(1), at(2)]), writer.append([]), writer.append([borrowed])];
    borrowed.payload.fill(0);
    same((await Promise.all(appends)).map(unwrap), [0n, 2n, 2n]);
    same(unwrap(await writer.sync()), 3n);
    same((await readAll(writer, { fromOffset: 2n })).map(contentsOf), [contentsOf(at(7))]);
  },
  async "refuses a bad batch whole, and goes on"(place) {
    const writer = unwrap(await place.openWriter());
    same(codeOf(await writer.append([at(1), at(-1)])), "bad-time");
    same(codeOf(await writer.append([at(1), { ...at(1), payload: new Uint8Array(2 ** 26 + 1) }])), "limit");
    same(unwrap(await writer.append([at(2)])), 0n);
  },
  async "goes through its states, drains on closing, and then takes no more"(place) {
    const events: (LogState | bigint)[] = [];
    const note = (event: LogState | bigint): void => void events.push(event);
    const writer = unwrap(await place.openWriter({ onState: note, onDurable: note }));
    const outcomes = [writer.append([at(1)]), writer.close(), writer.append([at(2)]), writer.stopped, writer.close()];
    same((await Promise.all(outcomes)).map(codeOf), ["ok", "ok", "closed", "ok", "ok"]);
    same(events, ["starting", "recovering", "running", "draining", 1n, "stopping", "stopped"]);
  },
  async "keeps its id and goes on at the next offset when reopened"(place) {
    const log = await filled(place, [at(1), at(2)]);
    const writer = unwrap(await place.openWriter());
    same([writer.id, unwrap(await writer.append([at(3)])), unwrap(await writer.sync())], [log.id, 2n, 3n]);
    same([await offsetsOf(log), unwrap(await log.bounds())], [[0, 1, 2], { first: 0n, durable: 3n }]);
  },
  async "is not made by a reader, and can be empty"(place) {
    same(codeOf(await place.open()), "not-found");
    const log = await filled(place, []);
    same([await offsetsOf(log), unwrap(await log.bounds())], [[], { first: 0n, durable: 0n }]);
  },
  async "refuses a second writer until the first has closed"(place) {
    const first = unwrap(await place.openWriter());
    same(codeOf(await place.openWriter()), "locked");
    unwrap(await first.append([at(1)]));
    unwrap(await first.close());
    same(unwrap(await unwrap(await place.openWriter()).append([at(2)])), 1n);
  },
  async "reads from an offset, or from the first message at or after a time"(place) {
    const log = await filled(place, [at(10), at(30), at(20), at(40)]);
    same(await offsetsOf(log, { fromOffset: 2n }), [2, 3]);
    same(await offsetsOf(log, { fromTime: 30n }), [1, 2, 3]);
    same([await offsetsOf(log, { fromOffset: 9n }), await offsetsOf(log, { fromTime: 41n })], [[], []]);
  },
  async "follows the end, across writers, until it is aborted or closed"(place) {
    const log = await filled(place, [at(0)]);
    const stop = new AbortController();
    const seen: bigint[] = [];
    for await (const batch of log.read({ follow: true, signal: stop.signal })) {
      seen.push(...unwrap(batch).map(({ time }) => time));
      if (seen.length < 3) await filled(place, [at(seen.length)]);
      else stop.abort();
    }
    same(seen, [0n, 1n, 2n]);
    const waiting = offsetsOf(log, { fromOffset: 3n, follow: true });
    unwrap(await log.close());
    same(await waiting, []);
  },
  async "delivers again until a cursor acknowledges, and remembers each cursor"(place) {
    const log = await filled(place, [at(0), at(1), at(2)]);
    same(await offsetsOf(log, { cursor: "a" }), [0, 1, 2]);
    same(await offsetsOf(log, { cursor: "a" }), [0, 1, 2]);
    (await Promise.all([log.acknowledge("a", 1n), log.acknowledge("a", 0n)])).forEach(unwrap);
    const reopened = unwrap(await place.open());
    same(await offsetsOf(reopened, { cursor: "a" }), [2]);
    same(await offsetsOf(reopened, { cursor: "b" }), [0, 1, 2]);
    same(codeOf(await log.acknowledge("a", 3n)), "bad-argument");
    same(codeOf(await log.acknowledge("../a", 0n)), "bad-argument");
  },
  async "tells a cursor that retention has passed which offset is the first left"(place) {
    const writer = unwrap(await place.openWriter({ maxBytes: 20_000 }));
    for (let i = 0; i < 12; i++) {
      unwrap(await writer.append([at(i, 4000)]));
      unwrap(await writer.sync());
      if (i === 0) unwrap(await writer.acknowledge("slow", 0n));
    }
    unwrap(await writer.close());
    const log = unwrap(await place.open());
    const { first } = unwrap(await log.bounds());
    same([first >= 7n, first < 11n, (await offsetsOf(log, { cursor: "new" }))[0]], [true, true, Number(first)]);
    for (const options of [{ cursor: "slow" }, { fromOffset: 1n }]) {
      const outcomes: unknown[] = [];
      for await (const batch of log.read(options))
        outcomes.push(codeOf(batch), !batch.ok && batch.error.message.includes(`first offset left is ${first}`));
      same(outcomes, ["expired", true]);
    }
    unwrap(await log.acknowledge("slow", 10n));
    same(await offsetsOf(log, { cursor: "slow" }), [11]);
  },
};

/** The rules that every implementation of `Log` must keep. They suit any test runner. */
export const LOG_CONTRACT: readonly LogRule[] = Object.entries(RULES).map(([name, rule]) => ({
  name,
  async check(place) {
    const opened: Log[] = [];
    const kept = <T extends Log>(log: Result<T>): Result<T> => (log.ok && opened.push(log.value), log);
    try {
      await rule({ open: () => place.open().then(kept), openWriter: (given) => place.openWriter(given).then(kept) });
    } finally {
      await Promise.all(opened.map((log) => log.close()));
    }
  },
}));
