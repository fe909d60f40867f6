// The few shapes that every figure is made of. A canvas and an SVG document each implement them.
import type { Line } from "./line.js";

/** A rectangle, in pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** How a line looks. */
export interface Stroke {
  readonly color: string;
  readonly width: number;
  readonly hasRoundEnds?: boolean;
  /** The lengths of its dashes and of the spaces between them. */
  readonly dash?: readonly number[] | undefined;
  /** Set if the width need not be exact, where that is quicker. */
  readonly isRough?: boolean;
}

/** How text looks. It is centred vertically on its place. */
export interface TextStyle {
  readonly color: string;
  readonly align: "left" | "center" | "right";
  readonly font: { readonly family: string; readonly px: number; readonly weight: number };
}

/** A grid of coloured cells. */
export interface Cells {
  readonly columns: number;
  /** Each cell's place in `colors`, row by row from the top. A cell with no such place is blank. */
  readonly steps: Uint8Array;
  readonly colors: readonly string[];
}

/** Draws shapes, in the pixels of its output. */
export interface Painter {
  /** A line through some points, with a gap wherever y is NaN. */
  line(points: Line, stroke: Stroke): void;
  /** A filled circle at each point. */
  dots(centers: Line, radius: number, color: string): void;
  /** Fills a box. `opacity` runs from 0 to 1, which is the default. */
  rectangle(box: Box, color: string, opacity?: number): void;
  /** Stretches a grid over a box. */
  cells(box: Box, cells: Cells): void;
  /** One line, placed as its style says. */
  text(text: string, x: number, y: number, style: TextStyle): void;
  /** Runs `draw` with the origin at a box's corner, and shows only what falls inside the box. */
  within(box: Box, draw: () => void): void;
  /** A quicker way for dense lines of one pixel's width, given from the box's corner, if there is one. */
  noise?(box: Box, lines: readonly { readonly pixels: Line; readonly color: string }[]): void;
}
