import { Search } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useWindow } from "../shell/use-window.js";
import { catalog } from "../state/connection.js";
import { keyOf, plotSeries, toggleImage, toggleSeries } from "../state/plots.js";
import { cursor } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { type Row, rowsOf } from "./rows.js";
import { ROW_PX, seriesOf, TreeRow } from "./tree-row.js";

const KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20 };

/** Datasets, topics and fields, with their values at the cursor. Only the lines in view are drawn, or asked about. */
export function Tree(): VNode {
  const [search, setSearch] = useState("");
  const [flipped, setFlipped] = useState<ReadonlySet<string>>(new Set());
  const [chosen, setChosen] = useState<number | undefined>(undefined);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => rowsOf(catalog.value, search, flipped), [catalog.value, search, flipped]);
  const firstMatch = useMemo(() => rows.findIndex((row) => !("key" in row)), [rows]);
  const current = Math.min(rows.length - 1, chosen ?? (search ? firstMatch : 0));
  const { start, end } = useWindow(scroller, ROW_PX);
  const inView = rows.slice(start, end);

  const series = inView.flatMap((row) => (row.kind === "field" ? seriesOf(row) : []));
  const { request, answer } = useQuery(
    "values",
    { series, times: [cursor.value] },
    { settleMs: 30, atLeastEveryMs: 80 },
  );
  const readings = new Map(request?.series.map((ref, i) => [keyOf(ref), answer?.[0]?.[i]]));

  const flip = (key: string): void => {
    const next = new Set(flipped);
    if (!next.delete(key)) next.add(key);
    setFlipped(next);
  };
  const use = (row: Row, wantsNewPlot: boolean): void => {
    if (row.kind === "image") toggleImage({ dataset: row.dataset, topic: row.name });
    else if (wantsNewPlot && row.kind !== "dataset") plotSeries(seriesOf(row));
    else if (row.kind === "field") toggleSeries(seriesOf(row)[0]!);
    else flip(row.key);
  };
  const moveTo = (place: number): void => {
    const [top, list] = [place * ROW_PX, scroller.current!];
    setChosen(place);
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
  };
  const searchFor = (text: string): void => {
    setSearch(text);
    setChosen(undefined);
    scroller.current!.scrollTop = 0;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [{ key, target }, row] = [event, rows[current]];
    const isInList = target === scroller.current;
    if (target instanceof HTMLButtonElement) return;
    if (KEY_STEPS[key]) moveTo(Math.max(0, Math.min(rows.length - 1, current + KEY_STEPS[key])));
    else if (key === "Enter" && row) use(row, event.shiftKey);
    else if (key === "Escape" && search) searchFor("");
    else if (key === "Escape" && !isInList) (target as HTMLElement).blur();
    else if (isInList && row && "key" in row && key === (row.isOpen ? "ArrowLeft" : "ArrowRight")) flip(row.key);
    else return;
    event.preventDefault();
  };

  return (
    <nav class="tree" aria-label="Series" onKeyDown={onKeyDown}>
      <label class="search">
        <Search size={14} aria-hidden />
        <input
          id="series-search"
          type="search"
          placeholder="Search series"
          aria-label="Search series"
          autocomplete="off"
          spellcheck={false}
          value={search}
          onInput={(event) => searchFor(event.currentTarget.value)}
        />
        <kbd>/</kbd>
      </label>
      <div
        ref={scroller}
        class="tree-rows"
        role="tree"
        tabIndex={0}
        aria-label="Series"
        aria-activedescendant={`tree-row-${current}`}
      >
        <div style={{ height: `${rows.length * ROW_PX}px` }}>
          {inView.map((row, i) => (
            <TreeRow
              key={start + i}
              row={row}
              place={start + i}
              reading={row.kind === "field" ? readings.get(keyOf(seriesOf(row)[0]!)) : undefined}
              isCurrent={start + i === current}
              onClick={(event) => {
                setChosen(start + i);
                use(row, event.shiftKey);
              }}
            />
          ))}
        </div>
        {search && rows.every(({ kind }) => kind === "dataset") && <p class="empty">No series matches “{search}”.</p>}
      </div>
    </nav>
  );
}
