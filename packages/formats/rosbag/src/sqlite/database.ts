// Walks the B-trees of a SQLite file, without SQLite.
import { LIMITS, type ReportView, viewOf } from "@pj/base";
import { FILE_HEADER_BYTES, type Layout, Pages } from "./pages.js";
import { Row } from "./row.js";

const PAGE_KIND = { interior: 5, leaf: 13 };

/** Where a table starts, and the names of its columns in order. */
export interface Table {
  readonly rootPage: number;
  readonly columns: readonly string[];
}

/** Reads the tables of a SQLite file, page by page. No page is used twice, so no loop in a damaged file can hold it. */
export class Database {
  /** Whether some page could not be reached or read. */
  hasLostPages = false;
  readonly #pages: Pages;
  readonly #report: ReportView;
  readonly #used: Uint8Array;

  constructor(layout: Layout, report: ReportView) {
    this.#pages = new Pages(layout);
    this.#report = report;
    this.#used = new Uint8Array(layout.pageCount + 1);
  }

  /** The tables by name, from the schema table: type, name, table's name, root page and SQL. */
  async readTables(): Promise<Map<string, Table>> {
    const tables = new Map<string, Table>();
    for (const row of await this.readAll(1)) {
      if (row.text(0) !== "table") continue;
      const sql = row.text(4);
      const definitions = sql.slice(sql.indexOf("(") + 1).split(",");
      const columns = definitions.map((definition) => /\w+/.exec(definition)?.[0].toLowerCase() ?? "");
      tables.set(row.text(1).toLowerCase(), { rootPage: Number(row.integer(3) ?? 0), columns });
    }
    return tables;
  }

  /** Every row of a small table, loaded. */
  async readAll(rootPage: number): Promise<Row[]> {
    const loaded: Row[] = [];
    for await (const rows of this.leaves(rootPage)) {
      for (const row of rows)
        if (row.recordBytes <= LIMITS.fileMessageBytes && (await this.load(row))) loaded.push(row);
    }
    return loaded;
  }

  /** The rows of a table in the order of their ids, a page at a time. */
  async *leaves(rootPage: number): AsyncGenerator<Row[]> {
    for (const stack = [rootPage]; stack.length > 0;) {
      const page = stack.pop()!;
      const bytes = this.#used[page] ? undefined : await this.#pages.read(page);
      const tree = bytes && readTreePage(bytes, page);
      if (!tree) {
        this.hasLostPages = true;
        this.warnDamaged(page);
        continue;
      }
      this.#used[page] = 1;
      if (tree.children) stack.push(...tree.children.reverse());
      else yield this.#rowsOf(bytes, page, tree.cells);
    }
  }

  /** The rows of the leaf pages that no table has led to, of whatever table. Pages of deleted rows are left out. */
  async *strayLeaves(): AsyncGenerator<Row[]> {
    await this.#claimFreePages();
    for (let page = 2; page < this.#used.length; page++) {
      const bytes = this.#used[page] ? undefined : await this.#pages.read(page);
      const tree = bytes && readTreePage(bytes, page);
      if (tree && !tree.children) yield this.#rowsOf(bytes, page, tree.cells);
    }
  }

  /** Loads the whole of a row, or warns that it cannot. */
  async load(row: Row): Promise<boolean> {
    const isLoaded = row.isLoaded || (await row.load(this.#pages, (page) => this.#claim(page)));
    if (!isLoaded && !this.#pages.layout.isCutOff) this.warnDamaged(row.page);
    return isLoaded;
  }

  /** Pages that a cut-off file lacks are no news. */
  warnDamaged(page: number): void {
    const { pageBytes, pageCount, isCutOff } = this.#pages.layout;
    if (page > pageCount && isCutOff) return;
    const isInFile = page >= 1 && page <= pageCount;
    const fault = isInFile ? `the page at byte ${(page - 1) * pageBytes} is damaged` : `page ${page} is missing`;
    this.#report.warn("corrupt", `${fault}; rows that cannot be read are left out`);
  }

  #rowsOf(bytes: Uint8Array, page: number, cells: readonly number[]): Row[] {
    const rows = cells.map((cell) => new Row(this.#pages.layout, bytes, page, cell));
    // A damaged offset can point to a cell that another does.
    const seen = new Set<number>();
    const sound = rows.filter((row) => row.isSound && seen.size < seen.add(row.rowId).size);
    if (sound.length < rows.length) this.warnDamaged(page);
    return sound;
  }

  #claim(page: number): boolean {
    if (this.#used[page] !== 0) return false;
    this.#used[page] = 1;
    return true;
  }

  // Each trunk page of the free list names the next, and then a count of free pages and their numbers.
  async #claimFreePages(): Promise<void> {
    for (let trunk = this.#pages.layout.firstFreePage; trunk !== 0 && this.#claim(trunk);) {
      const view = viewOf((await this.#pages.read(trunk))!);
      const end = Math.min(8 + view.getUint32(4) * 4, view.byteLength - 3);
      for (let at = 8; at < end; at += 4) this.#claim(view.getUint32(at));
      trunk = view.getUint32(0);
    }
  }
}

/** The offsets of a page's cells and, unless it is a leaf, its children. Gives `undefined` if it is no page of a table. */
function readTreePage(bytes: Uint8Array, page: number): { cells: number[]; children?: number[] } | undefined {
  const view = viewOf(bytes);
  const start = page === 1 ? FILE_HEADER_BYTES : 0;
  const isLeaf = bytes[start] === PAGE_KIND.leaf;
  const offsetsAt = start + (isLeaf ? 8 : 12);
  const length = view.getUint16(start + 3);
  if ((!isLeaf && bytes[start] !== PAGE_KIND.interior) || offsetsAt + 2 * length > bytes.length) return undefined;
  const cells = Array.from({ length }, (_, i) => view.getUint16(offsetsAt + 2 * i));
  if (isLeaf) return { cells };
  const children = cells.map((cell) => (cell + 4 <= bytes.length ? view.getUint32(cell) : 0));
  return { cells, children: [...children, view.getUint32(start + 8)] };
}
