import { MOST_CURVES, type Reading, type SeriesRef } from "@pj/viewer-backend/protocol";
import { ChevronRight, Image, Radio, RefreshCw, SquareFunction } from "lucide-preact";
import type { VNode } from "preact";
import { dragSource } from "../cards/series-drag.js";
import { showBrief, showCount, showSeries, showValue } from "../format/values.js";
import { seriesCss } from "../plot/colors.js";
import { Button } from "../shell/controls.js";
import { status } from "../state/connection.js";
import { reload } from "../state/files.js";
import { keyOf, plotted } from "../state/plots.js";
import type { Row } from "./rows.js";

/** The height of every line of the tree. */
export const ROW_PX = 24;

const LEVELS = { dataset: 1, topic: 2, image: 2, field: 3 };

/** The series that a line stands for: a field's own, or those listed under a topic. */
export function seriesOf(row: Row): SeriesRef[] {
  if (row.kind !== "field" && row.kind !== "topic") return [];
  const indexes = row.kind === "field" ? [row.index] : row.matches.slice(0, MOST_CURVES + 1);
  return indexes.map((index) => ({ dataset: row.dataset, topic: row.topic.name, field: row.topic.fields[index]! }));
}

function nameOf(row: Row): string {
  if (row.kind === "field") return showSeries(seriesOf(row)[0]!, false);
  return row.kind === "dataset" ? row.dataset : row.kind === "topic" ? row.topic.name : row.name;
}

function contentOf(row: Row, reading: Reading | null | undefined): VNode {
  const dataset = status.value?.datasets.find(({ name }) => name === row.dataset);
  switch (row.kind) {
    case "dataset":
      return (
        <>
          <span class="name">{row.dataset}</span>
          {dataset?.isLive && <Radio size={14} class="mark" aria-label="Live" />}
          {dataset?.canReload && (
            <Button label={`Reload ${row.dataset}`} icon={RefreshCw} look="icon" onClick={() => reload(row.dataset)} />
          )}
        </>
      );
    case "topic":
      return (
        <>
          <span class="name">{row.topic.name}</span>
          {row.topic.isDerived && <SquareFunction size={14} class="mark" aria-label="Derived" />}
          <span class="count" title="Rows">
            {showCount(dataset?.rowCounts[row.place] ?? 0)}
          </span>
        </>
      );
    case "image":
      return (
        <>
          <Image size={14} class="mark" aria-hidden />
          <span class="name">{row.name}</span>
        </>
      );
    case "field": {
      const curve = plotted.value.get(keyOf(seriesOf(row)[0]!));
      return (
        <>
          <i class={curve ? "dot on" : "dot"} style={{ color: curve ? seriesCss(curve.color) : "" }} />
          <span class="name tail">
            <bdi>{row.topic.fields[row.index]}</bdi>
          </span>
          <output
            aria-live="off"
            class={typeof reading?.value === "string" ? "text" : ""}
            title={reading ? showValue(reading.value, reading.type) : undefined}
          >
            {reading ? showBrief(reading.value) : "–"}
          </output>
        </>
      );
    }
  }
}

interface TreeRowProps {
  readonly row: Row;
  readonly place: number;
  readonly reading: Reading | null | undefined;
  readonly isCurrent: boolean;
  readonly onClick: (event: MouseEvent) => void;
}

/** One line of the tree. */
export function TreeRow({ row, place, reading, isCurrent, onClick }: TreeRowProps): VNode {
  const name = nameOf(row);
  return (
    <div
      id={`tree-row-${place}`}
      class={`tree-row ${row.kind}`}
      style={{ top: `${place * ROW_PX}px` }}
      role="treeitem"
      aria-label={name}
      aria-level={LEVELS[row.kind]}
      aria-selected={isCurrent}
      aria-expanded={"key" in row ? row.isOpen : undefined}
      title={row.kind === "field" ? `${name} (${row.topic.types[row.index]})` : name}
      onClick={onClick}
      {...("topic" in row && dragSource(() => seriesOf(row)))}
    >
      {"key" in row && <ChevronRight size={14} class="chevron" aria-hidden />}
      {contentOf(row, reading)}
    </div>
  );
}
