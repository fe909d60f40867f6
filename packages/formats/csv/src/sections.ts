/** Gives each header of a file its columns. Those of one name are one field, wherever each header puts them. */
import { type LoadOptions, unwrap, WarningLog } from "@pj/base";
import { uniqueNames } from "@pj/format-kit";
import { isTimeName, TimeReader, unitOfName } from "@pj/format-kit/time";
import { FieldColumn } from "./cells/field-column.js";
import { unguardText } from "./cells/text-guard.js";
import { TimeColumn } from "./cells/time-column.js";
import type { LaterHeader } from "./layout/later-header.js";
import type { SampleRow } from "./layout/sample-rows.js";
import type { TablePlan } from "./plan-table.js";

/** The rows below one header. */
export interface Section {
  readonly width: number;
  /** A row with fewer cells is short. */
  readonly leastWidth: number;
  /** From left to right, each with its place in a row. */
  readonly fields: readonly FieldColumn[];
  readonly fieldCells: readonly number[];
  readonly time: TimeColumn | undefined;
  readonly timeCells: readonly number[];
}

/** What a file says of a field. */
export interface FieldName {
  readonly path: string;
  readonly isNamed: boolean;
  unit: string | undefined;
}

function unitAt(units: SampleRow | undefined, cell: number): string | undefined {
  const unit = units?.cells[cell]?.replace(/^[([](.*)[)\]]$/, "$1");
  return unit && !/^[-–—:]+$/.test(unit) ? unit : undefined;
}

/** The fields and the time columns of all the sections of a file. They outlast a pass over it. */
export class Sections {
  readonly first: Section;
  /** In the order that headers brought them. */
  readonly fields: Map<FieldColumn, FieldName> = new Map();
  /** Each with the name of its column. */
  readonly times: Map<TimeColumn, string> = new Map();
  /** Of the fields that have had to take another name. */
  readonly warnings: WarningLog = new WarningLog();
  readonly #options: LoadOptions;
  readonly #blockRows: number;
  readonly #timeNames: readonly string[];
  readonly #fieldsByPath = new Map<string, FieldColumn>();
  readonly #readers = new Map<string, TimeReader>();
  readonly #timesByKey = new Map<string, TimeColumn>();
  readonly #later = new Map<string, Section>();
  readonly #timeUnit: string;

  constructor({ names, time, layout }: TablePlan, blockRows: number, options: LoadOptions) {
    this.#options = options;
    this.#blockRows = blockRows;
    const cells = time?.cells ?? [];
    this.#timeNames = cells.map((cell) => names[cell]!);
    this.#timeUnit = unitOfName(layout.units?.cells[cells[0]!] ?? "") ?? "";
    if (time) this.#readers.set(`${this.#timeNames[0]}\n${this.#timeUnit}`, time.reader);
    this.first = { ...this.#create(names, cells, layout.units), leastWidth: layout.header?.width ?? names.length };
  }

  /** The readers of time. Sections share one unless their time has another name or unit. */
  get readers(): TimeReader[] {
    return [...this.#readers.values()];
  }

  /** The section below a header that comes again. */
  below({ header, units }: LaterHeader): Section {
    const key = JSON.stringify([header.cells, units?.cells]);
    if (!this.#later.has(key)) {
      const names = header.cells.map(unguardText);
      this.#later.set(key, { ...this.#create(names, this.#findTime(names), units), leastWidth: header.width });
    }
    return this.#later.get(key)!;
  }

  #findTime(names: readonly string[]): number[] {
    const cells = this.#timeNames.map((name) => names.indexOf(name));
    if (!cells.includes(-1)) return cells;
    const renamed = this.#options.timeColumn === undefined ? names.findIndex(isTimeName) : -1;
    // A header with no time gets a column that no row has, so that its rows are left out and counted.
    return [renamed < 0 ? names.length : renamed];
  }

  #create(
    names: readonly string[],
    timeCells: readonly number[],
    units: SampleRow | undefined,
  ): Omit<Section, "leastWidth"> {
    // The time column is no field, so its name is free for one. It keeps its place, by which `column_N` is counted,
    // under a name that no decoded text can have.
    const paths = uniqueNames(
      names.map((name, cell) => (timeCells.includes(cell) ? `\uD800${cell}` : name)),
      { warn: (code, message) => this.warnings.add(code, message) },
    );
    const fieldCells = [...names.keys()].filter((cell) => !timeCells.includes(cell));
    const fields = fieldCells.map((cell) => this.#field(paths[cell]!, names[cell] !== "", unitAt(units, cell)));
    const [timeCell] = timeCells;
    const time = timeCell === undefined ? undefined : this.#time(timeCells, names[timeCell], units?.cells[timeCell]);
    return { width: names.length, fields, fieldCells, time, timeCells };
  }

  #field(path: string, isNamed: boolean, unit: string | undefined): FieldColumn {
    let field = this.#fieldsByPath.get(path);
    if (!field) {
      this.#fieldsByPath.set(path, (field = new FieldColumn(this.#blockRows)));
      this.fields.set(field, { path, isNamed, unit });
    }
    const known = (this.fields.get(field)!.unit ??= unit);
    if (unit === undefined || unit === known) return field;
    this.warnings.add("type-changed", `"${path}" is in ${known}, so its values in ${unit} are in "${path}@${unit}"`);
    return this.#field(`${path}@${unit}`, isNamed, unit);
  }

  #time(cells: readonly number[], given: string | undefined, unitText = ""): TimeColumn {
    const name = given ?? this.#timeNames[0]!;
    const ownUnit = unitOfName(unitText);
    const readerKey = `${name}\n${ownUnit ?? (name === this.#timeNames[0] ? this.#timeUnit : "")}`;
    if (!this.#readers.has(readerKey)) {
      // The options have been checked with the first reader.
      this.#readers.set(readerKey, unwrap(TimeReader.create(name, this.#options, this.#options.timeUnit ?? ownUnit)));
    }
    const key = `${cells.join()}\n${readerKey}`;
    if (!this.#timesByKey.has(key)) {
      this.#timesByKey.set(key, new TimeColumn(cells, this.#readers.get(readerKey)!, this.#blockRows));
      this.times.set(this.#timesByKey.get(key)!, name);
    }
    return this.#timesByKey.get(key)!;
  }
}
