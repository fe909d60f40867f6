// Turns the lines of one channel into rows.
import { type Channel, type MessageParser, OK, type ParserOptions, type ParserView, typeOfValue } from "@pj/base";
import { TextCache, warnOfBadText } from "@pj/format-kit";
import { type MessageRow, type PathNode, RowParser } from "@pj/format-kit/flatten";
import { type Line, LOG_TOPIC, readLine, valueOf } from "./line.js";

const LOG_PATHS = Object.freeze(["message"]);
// oxlint-disable-next-line no-control-regex -- The colours of a terminal, as ESP-IDF and Zephyr print them.
const COLOURS = /\x1b\[[\d;]*m/g;

/** Makes the parser of a channel. A line of names gives no row, and names the bare numbers that follow it. */
export function createLineParser(channel: Channel, view: ParserView, options: ParserOptions): MessageParser {
  const texts = new TextCache();
  const textOf = (payload: Uint8Array): string => texts.text(payload, 0, payload.length);
  const log: MessageParser["parse"] = ({ time, payload }) => {
    texts.replacedCount = 0;
    const message = textOf(payload).replace(COLOURS, "").trimEnd();
    warnOfBadText(view, texts.replacedCount);
    return view.appendRecord(time, LOG_PATHS, [message]);
  };
  if (channel.topic === LOG_TOPIC) return { parse: log };

  /** Of the line in hand. */
  let readings: { readonly names: readonly string[] | undefined; readonly cells: readonly string[] };
  const digits = new Map<PathNode, string>();

  function decode(_payload: Uint8Array, row: MessageRow): void {
    const { names, cells } = readings;
    for (const [i, cell] of cells.entries()) {
      if (cell === "") continue;
      const value = valueOf(cell);
      const type = typeOfValue(value);
      const name = names?.[i] ?? (cells.length === 1 ? "value" : `value[${i}]`);
      const node = row.entry(row.root, name, type);
      row.set(node, value);
      digits.set(node, /x/i.test(cell) ? String(value) : cell);
    }
  }
  const stampHints = { digitsOf: (node: PathNode) => digits.get(node) };
  const rows = new RowParser(channel, view, options, { decode, hasSeveralByteArrays: false, stampHints });

  /** A preview runs ahead of parsing, so each has its own last line of names. */
  function createReader(): (payload: Uint8Array) => Line["kind"] {
    let header: readonly string[] | undefined;
    return (payload) => {
      const line = readLine(textOf(payload));
      if (line.kind === "names") header = line.cells;
      else if (line.kind === "labelled") readings = line;
      else if (line.kind === "numbers")
        readings = { cells: line.cells, names: header?.length === line.cells.length ? header : undefined };
      return line.kind;
    };
  }
  const [readAhead, read] = [createReader(), createReader()];
  let waitMs: number | undefined = 0;
  return {
    preview:
      rows.preview &&
      ((message) => {
        const kind = readAhead(message.payload);
        return kind === "names" || kind === "other" ? waitMs : (waitMs = rows.preview!(message));
      }),
    parse(message) {
      const kind = read(message.payload);
      // Other lines come here only from a recording that was made in another encoding.
      return kind === "names" ? OK : kind === "other" ? log(message) : rows.parse(message);
    },
  };
}
