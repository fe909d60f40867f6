import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { showNumber } from "../format/values.js";
import { theme } from "../state/preferences.js";
import { themeColor } from "./colors.js";
import type { Extent } from "./extent.js";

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
  readonly onWidth?: (widthPx: number) => void;
  /** Laid over the plotting area. */
  readonly children?: ComponentChildren;
}

// Fixed margins keep stacked plots in line with each other.
const MARGIN = { top: 8, right: 20, bottom: 26, left: 62 };
const FONT = "11px Inter, system-ui, sans-serif";
const LONGEST_LABEL = 8;

/** Labels for ticks. Where they would be too long, the first shows its leading digits and the others their distance. */
function labelsOf(ticks: number[]): string[] {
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
    : { space: 56, values: (_plot, ticks) => labelsOf(ticks) };
  const draw = ({ ctx: context, bbox }: uPlot): void => {
    const { x, y = [0, 1], paint } = latest.current;
    context.save();
    paint({
      ...bbox,
      context,
      ratio: uPlot.pxRatio,
      toX: (value) => bbox.left + ((value - x[0]) / (x[1] - x[0])) * bbox.width,
      toY: (value) => bbox.top + ((y[1] - value) / (y[1] - y[0])) * bbox.height,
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
      x: { time: false, range: () => [...latest.current.x] },
      y: { range: () => [...(latest.current.y ?? [0, 1])] },
    },
    axes: [
      { ...axis, ...xTicks, size: MARGIN.bottom },
      { ...axis, size: MARGIN.left, space: 28, values: (_plot, ticks) => (latest.current.y ? labelsOf(ticks) : []) },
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
  const { x, y, headroomPx = 0, inputs, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const redraw = useRef(() => {});
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const parent = host.current!;
    const plot = createPlot(parent, latest);
    let frame: number | undefined;
    const drawNow = (): void => {
      frame = undefined;
      const {
        x: [left, right],
        y: [bottom, top] = [0, 1],
      } = latest.current;
      plot.batch(() => {
        plot.setScale("x", { min: left, max: right });
        plot.setScale("y", { min: bottom, max: top });
        plot.redraw(false, true);
      });
    };
    redraw.current = () => (frame ??= requestAnimationFrame(drawNow));
    const observer = new ResizeObserver(() => {
      plot.setSize({ width: parent.clientWidth, height: parent.clientHeight });
      latest.current.onWidth?.(Math.max(1, parent.clientWidth - MARGIN.left - MARGIN.right));
    });
    observer.observe(parent);
    return () => {
      cancelAnimationFrame(frame ?? 0);
      observer.disconnect();
      plot.destroy();
    };
  }, []);
  useLayoutEffect(() => redraw.current(), [...x, y?.[0], y?.[1], headroomPx, theme.value, ...inputs]);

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
