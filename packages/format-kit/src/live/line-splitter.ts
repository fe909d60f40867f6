// Finds the lines in a stream of bytes, in bounded memory.
import { type ByteSplitter, joinBytes, LIMITS, type RawMessage, type ReportView, type Timestamp } from "@pj/base";
import { Utf8Converter, warnOfBadText } from "../text/to-utf8.js";

const NEWLINE = 0x0a;
const RETURN = 0x0d;

/** How a {@link LineSplitter} reads. */
export interface LineOptions {
  readonly textEncoding?: string | undefined;
  /** Whether a carriage return alone ends a line too. */
  readonly endsAtReturn?: boolean | undefined;
}

/** Cuts a stream into lines of UTF-8, without their ends. Blank lines are left out. */
export class LineSplitter implements ByteSplitter {
  readonly #onLine: (line: RawMessage) => void;
  readonly #report: Pick<ReportView, "warn">;
  readonly #toUtf8: Utf8Converter;
  readonly #endsAtReturn: boolean;
  #parts: Uint8Array[] = [];
  #byteLength = 0;
  /** Lines that arrive together are set a nanosecond apart, so that rows with no stamp have times of their own. */
  #time: Timestamp = 0n;

  constructor(onLine: (line: RawMessage) => void, report: Pick<ReportView, "warn">, options: LineOptions = {}) {
    this.#onLine = onLine;
    this.#report = report;
    this.#toUtf8 = new Utf8Converter(options.textEncoding);
    this.#endsAtReturn = options.endsAtReturn ?? false;
  }

  /** Takes the next piece, and hands on each line that ends in it. */
  push({ time, payload }: RawMessage): void {
    if (time > this.#time) this.#time = time;
    this.#split(payload);
  }

  /** Hands on a last line that has no line end, unless the stream was cut, which may have cut that line too. */
  end(isCut: boolean): void {
    if (isCut) return;
    this.#split(undefined);
    this.#endLine();
  }

  #split(piece: Uint8Array | undefined): void {
    let text = this.#toUtf8.convert(piece);
    warnOfBadText(this.#report, this.#toUtf8.replacedCount);
    this.#toUtf8.replacedCount = 0;
    if (this.#endsAtReturn && text.includes(RETURN)) text = text.map((byte) => (byte === RETURN ? NEWLINE : byte));
    let start = 0;
    for (let end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      this.#add(text.subarray(start, end));
      this.#endLine();
    }
    if (start < text.length) this.#add(text.subarray(start));
  }

  #add(part: Uint8Array): void {
    this.#byteLength += part.length;
    if (this.#byteLength <= LIMITS.liveMessageBytes) this.#parts.push(part);
    else this.#parts = [];
  }

  #endLine(): void {
    const line = this.#byteLength > LIMITS.liveMessageBytes ? undefined : joinBytes(this.#parts);
    this.#parts = [];
    this.#byteLength = 0;
    if (!line) this.#report.warn("dropped", "a line passes the limit of 64 MiB");
    else if (line.some((byte) => byte > 0x20))
      this.#onLine({ time: this.#time++, payload: line.at(-1) === RETURN ? line.subarray(0, -1) : line });
  }
}
