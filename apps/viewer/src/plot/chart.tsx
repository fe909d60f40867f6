import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { showNumber } from "../format/values.js";
import { theme } from "../state/preferences.js";
import { themeColor } from "./colors.js";
import { type Extent, shareAlong } from "./extent.js";

/** The plotting area of a canvas, in device pixels. */
export interface Surface extends uPlot.BBox {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
  toX(value: number): number;
  toY(value: number): number;
}

interface ChartProps {
  readonly x: Extent;
  /** Without it there is no vertical axis. */
  readonly y: Extent | undefined;
  readonly xTicks?: (widthPx: number) => readonly { readonly at: number; readonly label: string }[];
  /** Room above the plotting area, which `paint` may use. */
  readonly headroomPx?: number;
  readonly paint: (surface: Surface) => void;
  /** The chart is drawn again when one of these changes, or an axis does. */
  readonly inputs: readonly unknown[];
  /** Where the horizontal axis starts, if `x` counts from there. */
  readonly place?: bigint;
  /** Set if new inputs are on their way. Drawing the old ones on new axes then waits a moment, as it may be in vain. */
  readonly awaitsData?: boolean | undefined;
  readonly onWidth?: (widthPx: number) => void;
  /** Laid over the plotting area. */
  readonly children?: ComponentChildren;
}

// Fixed margins keep stacked plots in line with each other.
const MARGIN = { top: 8, right: 20, bottom: 26, left: 62 };
const FONT = "11px Inter, system-ui, sans-serif";
const LONGEST_LABEL = 8;
const DATA_PATIENCE_MS = 40;

/** uPlot has no ticks for an axis of an extreme length, so it is given one from 0 to 1 in its place. */
function scaleOf(axis: Extent = [0, 1]): [number, number] {
  return Math.abs(Math.log10(axis[1] - axis[0])) < 28 ? [...axis] : [0, 1];
}

/** Labels for ticks. Where they would be too long, the first shows its leading digits and the others their distance. */
function labelsOf(ticks: number[], [min, max]: Extent): string[] {
  if (scaleOf([min, max])[1] !== max)
    return ticks.map((share) => (min * (1 - share) + max * share).toPrecision(2).replace("+", ""));
  const labels = ticks.map((tick) => {
    const [plain, short] = [showNumber(tick, 15), tick.toExponential().replace("+", "")];
    return plain.length > LONGEST_LABEL - 1 && short.length < plain.length ? short : plain;
  });
  if (labels.every(({ length }) => length <= LONGEST_LABEL)) return labels;
  return ticks.map((tick, i) =>
    i === 0 ? `≈${tick.toPrecision(3).replace("+", "")}` : `+${showNumber(tick - ticks[0]!, 3)}`,
  );
}

/** uPlot draws the axes and the grid. It wants all series on the same times, which ours are not, so `paint` draws those. */
function createPlot(parent: HTMLElement, latest: { readonly current: ChartProps }): uPlot {
  const axis = {
    font: FONT,
    stroke: () => themeColor("muted"),
    grid: { stroke: () => themeColor("grid"), width: 1 },
    ticks: { show: false },
    gap: 6,
  };
  const ownTicks = (plot: uPlot): ReturnType<NonNullable<ChartProps["xTicks"]>> =>
    latest.current.xTicks!(plot.width - MARGIN.left - MARGIN.right);
  const xTicks: uPlot.Axis = latest.current.xTicks
    ? {
        splits: (plot) => ownTicks(plot).map(({ at }) => at),
        values: (plot) => ownTicks(plot).map(({ label }) => label),
      }
    : { space: 56, values: (_plot, ticks) => labelsOf(ticks, latest.current.x) };
  const draw = ({ ctx: context, bbox }: uPlot): void => {
    const { x, y = [0, 1], paint } = latest.current;
    context.save();
    paint({
      ...bbox,
      context,
      ratio: uPlot.pxRatio,
      toX: (value) => bbox.left + shareAlong(x, value) * bbox.width,
      toY: (value) => bbox.top + (1 - shareAlong(y, value)) * bbox.height,
    });
    context.restore();
  };
  const options: uPlot.Options = {
    width: parent.clientWidth,
    height: parent.clientHeight,
    padding: [() => MARGIN.top + (latest.current.headroomPx ?? 0), MARGIN.right, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    series: [{}, {}],
    scales: {
      x: { time: false, range: () => scaleOf(latest.current.x) },
      y: { range: () => scaleOf(latest.current.y) },
    },
    axes: [
      { ...axis, ...xTicks, size: MARGIN.bottom },
      {
        ...axis,
        size: MARGIN.left,
        space: 28,
        values: (_plot, ticks) => (latest.current.y ? labelsOf(ticks, latest.current.y) : []),
      },
    ],
    hooks: { draw: [draw] },
  };
  return new uPlot(
    options,
    [
      [0, 1],
      [null, null],
    ],
    parent,
  );
}

/** Axes around a canvas that fills its place. */
export function Chart(props: ChartProps): VNode {
  const { x, y, place, headroomPx = 0, inputs, awaitsData, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const redraw = useRef((_waits: boolean) => {});
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const parent = host.current!;
    const plot = createPlot(parent, latest);
    let frame: number | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const drawNow = (): void => {
      clearTimeout(timer);
      frame = timer = undefined;
      const [[left, right], [bottom, top]] = [scaleOf(latest.current.x), scaleOf(latest.current.y)];
      plot.batch(() => {
        plot.setScale("x", { min: left, max: right });
        plot.setScale("y", { min: bottom, max: top });
        plot.redraw(false, true);
      });
    };
    redraw.current = (waits) => {
      if (waits) timer ??= setTimeout(() => redraw.current(false), DATA_PATIENCE_MS);
      else frame ??= requestAnimationFrame(drawNow);
    };
    const observer = new ResizeObserver(() => {
      plot.setSize({ width: parent.clientWidth, height: parent.clientHeight });
      latest.current.onWidth?.(Math.max(1, parent.clientWidth - MARGIN.left - MARGIN.right));
    });
    observer.observe(parent);
    return () => {
      cancelAnimationFrame(frame ?? 0);
      clearTimeout(timer);
      observer.disconnect();
      plot.destroy();
    };
  }, []);
  useLayoutEffect(() => redraw.current(false), [headroomPx, theme.value, ...inputs]);
  useLayoutEffect(() => redraw.current(awaitsData === true), [...x, place, y?.[0], y?.[1]]);

  const inset = `${MARGIN.top}px ${MARGIN.right}px ${MARGIN.bottom}px ${MARGIN.left}px`;
  return (
    <div class="chart">
      <div class="chart-canvas" ref={host} />
      <div class="chart-area" style={{ inset }}>
        {children}
      </div>
    </div>
  );
}
