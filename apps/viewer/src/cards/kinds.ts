// The kinds of plot, and how one is made of another's series.
import type { Curve, Pair, Plot } from "@pj/client";
import { seriesOf } from "@pj/client/layout";
import { AudioLines, ChartColumn, ChartLine, ChartSpline, Flame, Image, type LucideIcon } from "lucide-preact";

interface Kind {
  readonly label: string;
  readonly icon: LucideIcon;
}

export const KINDS: Readonly<Record<Plot["kind"], Kind>> = {
  time: { label: "Time plot", icon: ChartLine },
  xy: { label: "XY plot", icon: ChartSpline },
  spectrum: { label: "Spectrum", icon: AudioLines },
  spectrogram: { label: "Spectrogram", icon: Flame },
  histogram: { label: "Histogram", icon: ChartColumn },
  image: { label: "Image", icon: Image },
};

/** Each two curves of one run, as x and y. */
export function pairsOf(curves: readonly Curve[]): Pair[] {
  const runOf = (curve: Curve): string => ("dataset" in curve ? curve.dataset : "");
  const runs = [...new Set(curves.map(runOf))].map((name) => curves.filter((curve) => runOf(curve) === name));
  const pairable = runs.some((run) => run.length > 1) ? runs : [curves];
  return pairable.flatMap((run) =>
    run.flatMap((y, i) => (i % 2 === 1 ? { x: seriesOf(run[i - 1]!), y: seriesOf(y), color: y.color } : [])),
  );
}
