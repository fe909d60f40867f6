// Reads the messages of one DBC file.
import { type DbcFile, PjError, type ReportView } from "@pj/base";
import { assertValid, isDamage } from "../../errors.js";
import { Utf8Converter } from "../../text/to-utf8.js";
import { EXTENDED, keyOf, type Message, type Signal } from "./message.js";
import { parseSignal } from "./parse-signal.js";
import { type Statement, statementsOf } from "./statements.js";

/** The message in which Vector's editor keeps signals that belong to none. */
const UNUSED_SIGNALS = "VECTOR__INDEPENDENT_SIG_MSG";

function valueNamesOf(text: string): Map<number, string> {
  const pairs = text.matchAll(/\s*([-+]?[\d.]+)\s*"((?:\\"|[^"])*)"/gy);
  return new Map(Array.from(pairs, ([, value, name]) => [Number(value), name!.replaceAll('\\"', '"')]));
}

class DbcParser {
  /** By the number that statements name them by. */
  readonly messages = new Map<string, Message>();
  readonly #valueTables = new Map<string, Map<number, string>>();
  readonly #frameFormats = new Map<Message, string>();
  /** The values of the attribute `VFrameFormat`, which a message names by number. */
  #formatNames = ["StandardCAN", "ExtendedCAN", "reserved", "J1939PG"];
  #defaultFormat = "";
  #protocol = "";
  #message: Message | undefined;

  /** Throws `corrupt` for a statement that bears on decoding and cannot be read. One that names no known signal is stale, and ignored. */
  take({ keyword, text }: Statement): void {
    // The file's header lists all keywords, each alone on its line.
    if (text.trim() === "") return;
    if (keyword === "BO_") this.#addMessage(text);
    else if (keyword === "SG_") this.#addSignal(parseSignal(text));
    else if (keyword === "VAL_TABLE_")
      this.#valueTables.set(text.split(/\s/, 1)[0]!, valueNamesOf(text.replace(/^\S+/, "")));
    else if (keyword === "BA_") this.#setAttribute(text);
    else if (keyword === "BA_DEF_" && /^BO_\s+"VFrameFormat"\s+ENUM/.test(text))
      this.#formatNames = Array.from(text.matchAll(/"([^"]*)"/g), ([, name]) => name!).slice(1);
    else if (keyword === "BA_DEF_DEF_") {
      const [, name, value = ""] = /^"(\w+)"\s*"?(\w*)/.exec(text) ?? [];
      if (name === "VFrameFormat") this.#defaultFormat = value;
      if (name === "ProtocolType") this.#protocol ||= value;
    } else if (["VAL_", "SIG_VALTYPE_", "SG_MUL_VAL_"].includes(keyword)) this.#describeSignal(keyword, text);
  }

  finish(): Message[] {
    const isJ1939 = (format: string): boolean => (this.#formatNames[Number.parseInt(format)] ?? format) === "J1939PG";
    const byDefault = isJ1939(this.#defaultFormat) || /^(J1939|ISO11783|NMEA2000)/i.test(this.#protocol);
    for (const message of this.messages.values()) {
      const format = this.#frameFormats.get(message);
      message.isJ1939 = message.key >= EXTENDED && (format === undefined ? byDefault : isJ1939(format));
      const signals = [...message.signals.values()];
      const root = signals.find((signal) => signal.isSwitch && !signal.multiplexed);
      for (const { multiplexed } of signals) if (multiplexed) multiplexed.by ??= root;
    }
    return [...this.messages.values()].filter(({ name }) => name !== UNUSED_SIGNALS);
  }

  #addMessage(text: string): void {
    this.#message = undefined;
    const [, id, name] = /^(\d+)\s+([^\s:]+)\s*:/.exec(text) ?? [];
    assertValid(id && name, "it is no message");
    // Bit 31 marks an extended id, but files that were written by hand often lack it.
    this.#message = { name, key: keyOf(Number(id), Number(id) > 0x7ff), signals: new Map(), isJ1939: false };
    this.messages.set(id, this.#message);
  }

  #addSignal(signal: Signal): void {
    assertValid(this.#message, "it follows no message");
    const { signals } = this.#message;
    signals.set(signals.has(signal.name) ? `${signal.name} ${signals.size}` : signal.name, signal);
  }

  #setAttribute(text: string): void {
    const [, name, id = "", signalName = "", value = ""] =
      /^"(\w+)"\s*(?:(?:BO|SG)_\s+(\d+)\s+(?:(\w+)\s+(?="))?)?"?([^";\n]*)/.exec(text) ?? [];
    const message = this.messages.get(id);
    const signal = message?.signals.get(signalName);
    if (name === "ProtocolType") this.#protocol = value;
    else if (name === "VFrameFormat" && message) this.#frameFormats.set(message, value.trim());
    else if (name === "SystemMessageLongSymbol" && message && value) message.name = value;
    else if (name === "SystemSignalLongSymbol" && signal && value) signal.name = value;
  }

  #describeSignal(keyword: string, text: string): void {
    const [, id = "", name = "", rest = ""] = /^(\d+)\s+([^\s:]+)[\s:]*(.*)/s.exec(text) ?? [];
    const signals = this.messages.get(id)?.signals;
    const signal = signals?.get(name);
    if (!signal) return;
    const firstWord = /^\w*/.exec(rest)![0];
    if (keyword === "VAL_") signal.valueNames = this.#valueTables.get(firstWord) ?? valueNamesOf(rest);
    else if (keyword === "SG_MUL_VAL_") {
      const by = signals!.get(firstWord);
      assertValid(by, `it names the switch "${firstWord}", which the message lacks`);
      const ranges = rest.slice(firstWord.length).matchAll(/[\s,]*(\d+)\s*-\s*(\d+)/gy);
      const before = signal.multiplexed?.by === by ? signal.multiplexed.ranges : [];
      signal.multiplexed = {
        by,
        ranges: [...before, ...Array.from(ranges, ([, min, max]) => [Number(min), Number(max)] as const)],
      };
    } else if (firstWord !== "0") {
      assertValid([32, 64].includes(signal.bits.bitCount), "a float has 32 or 64 bits");
      signal.bits = { ...signal.bits, kind: "float" };
    }
  }
}

/** Reads a file. A statement that cannot be read is left out with a warning, and a file with no message is an error. */
export function parseDbc({ name, data }: DbcFile, report: Pick<ReportView, "warn">, textEncoding?: string): Message[] {
  const parser = new DbcParser();
  const statements = statementsOf(new TextDecoder().decode(new Utf8Converter(textEncoding).convert(data)));
  for (const statement of statements) {
    try {
      parser.take(statement);
    } catch (thrown) {
      if (!isDamage(thrown)) throw thrown;
      report.warn("bad-dbc", `${name}, line ${statement.line} is left out: ${thrown.message}`);
    }
  }
  if (!statements.some(({ keyword }) => ["VERSION", "BU_", "BO_"].includes(keyword)))
    throw new PjError(
      "bad-argument",
      `${name} is no DBC file; pass one that has lines such as "BO_ 256 Name: 8" as \`dbc\``,
    );
  return parser.finish();
}
