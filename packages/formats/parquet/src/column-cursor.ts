// Reads a column by rows, though its file stores it by pages.
import { type ByteSource, PjError } from "@pj/base";
import { assertValid } from "@pj/format-kit";
import { joinValues, sliceValues } from "@pj/format-kit/flatten";
import type { ColumnChunk } from "hyparquet";
import { countOf } from "./page/levels.js";
import { type Entries, PageReader } from "./page/page-reader.js";
import type { Leaf } from "./schema.js";

/** Hands out the entries of one column in one row group, some rows at a time, whatever its pages' boundaries. */
export class ColumnCursor {
  readonly leaf: Leaf;
  /** What ended the column early. */
  damage: PjError | undefined;
  readonly #pages: PageReader | undefined;
  #page: Entries | undefined;

  constructor(source: ByteSource, leaf: Leaf, chunk: ColumnChunk | undefined) {
    this.leaf = leaf;
    if (chunk?.file_path) throw new PjError("unsupported", "its columns lie in other files; open those");
    if (chunk?.meta_data && chunk.meta_data.type === leaf.element.type)
      this.#pages = new PageReader(source, leaf, chunk.meta_data);
    else
      this.damage = new PjError("corrupt", `the footer at byte ${source.size} does not say where "${leaf.path}" lies`);
  }

  /** The entries of the next `rowCount` rows. After damage there are fewer. */
  async take(rowCount: number): Promise<{ entries: Entries; rowCount: number }> {
    const parts: Entries[] = [];
    let rowsTaken = 0;
    try {
      // A row of lists can go on in the next page, so it is whole only once another has begun.
      while (!this.damage && (rowsTaken < rowCount || this.leaf.repeated > 0)) {
        const page = this.#page ?? (await this.#pages!.next());
        assertValid(page || rowsTaken === rowCount, "a column has fewer rows than its row group");
        if (!page) break;
        const { repetitions } = page;
        assertValid(rowsTaken > 0 || !repetitions[0], "a column starts in the middle of a row");
        const { end, rows } = findRows(repetitions, this.leaf.repeated > 0, rowCount - rowsTaken);
        rowsTaken += rows;
        parts.push(this.#split(page, end));
        if (this.#page) break;
      }
    } catch (thrown) {
      if (!(thrown instanceof PjError) || !/^(corrupt|truncated|unsupported)$/.test(thrown.code)) throw thrown;
      const code = thrown.code === "unsupported" ? thrown.code : "corrupt";
      this.damage = new PjError(
        code,
        `in the column "${this.leaf.path}" at byte ${this.#pages!.byteOffset}, ${thrown.message}`,
      );
    }
    const levels = (key: "repetitions" | "definitions"): Uint8Array =>
      joinValues(
        "uint8",
        parts.map((part) => part[key]),
      ) as Uint8Array;
    const values = joinValues(
      this.leaf.type!.type,
      parts.map((part) => part.values),
    );
    return {
      entries: { repetitions: levels("repetitions"), definitions: levels("definitions"), values },
      rowCount: rowsTaken,
    };
  }

  /** Where the last page that was read ends. */
  get byteEnd(): number {
    return this.#pages!.byteEnd;
  }

  /** Whether the column goes on past the rows that have been taken. */
  get hasMore(): boolean {
    return !this.damage && (this.#page !== undefined || !this.#pages!.isAtEnd);
  }

  /** Gives a page's entries up to `end`, and keeps any others for later. */
  #split(page: Entries, end: number): Entries {
    this.#page = undefined;
    if (end === page.definitions.length) return page;
    const valueEnd = countOf(page.definitions.subarray(0, end), this.leaf.defined);
    const slice = (from: number, to: number, valuesFrom: number, valuesTo: number): Entries => ({
      repetitions: page.repetitions.subarray(from, to),
      definitions: page.definitions.subarray(from, to),
      values: sliceValues(page.values, valuesFrom, valuesTo),
    });
    this.#page = slice(end, page.definitions.length, valueEnd, page.values.length);
    return slice(0, end, 0, valueEnd);
  }
}

/** Where the entries of up to `mostRows` more rows end, and how many rows begin before that. */
function findRows(repetitions: Uint8Array, isInList: boolean, mostRows: number): { end: number; rows: number } {
  let end = isInList ? 0 : Math.min(repetitions.length, mostRows);
  let rows = end;
  for (; end < repetitions.length && (repetitions[end] !== 0 || rows < mostRows); end++) {
    if (repetitions[end] === 0) rows++;
  }
  return { end, rows };
}
