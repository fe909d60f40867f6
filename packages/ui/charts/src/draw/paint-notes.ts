// Draws notes and a rule's failures on a time axis: a line for an instant, and a band for a span.
import type { Range, Timestamp } from "@pj/base";
import { type Surface, textStyle } from "./figure.js";
import { textWidthPx } from "./theme.js";

/** Something to point out on a time axis. Times are display times; the notes of a layout fit. */
export interface TimeNote {
  readonly from: Timestamp | string;
  readonly to?: Timestamp | string | undefined;
  readonly text?: string | undefined;
  /** Draws it in the colour of errors. */
  readonly isFailure?: boolean | undefined;
}

/** Texts that would cover each other take another row, and past this many are left out. */
const TEXT_ROWS = 3;
const MOST_CHARACTERS = 60;

/** Draws the notes that meet a range. */
export function paintNotes(surface: Surface, notes: readonly TimeNote[], { min, max }: Range<Timestamp>): void {
  const { painter, theme, ratio, width, height } = surface;
  const toX = (time: TimeNote["from"]): number => (Number(BigInt(time) - min) / Number(max - min)) * width;
  const toPixel = (x: number): number => Math.round(Math.max(0, Math.min(width - ratio, x)));
  const placed = notes
    .map((note) => ({
      ...note,
      color: note.isFailure ? theme.error : theme.mark,
      ends: [toX(note.from), toX(note.to ?? note.from)].sort((a, b) => a - b),
    }))
    .filter(({ ends }) => ends[1]! >= 0 && ends[0]! <= width)
    .sort((a, b) => a.ends[0]! - b.ends[0]!);
  if (placed.length === 0) return;
  const rowEnds = Array.from({ length: TEXT_ROWS }, () => -Infinity);
  const lastText = { text: "", end: -Infinity };
  painter.within(surface, () => {
    for (const { ends, color } of placed) {
      const [from, to] = ends.map(toPixel) as [number, number];
      if (to > from) painter.rectangle({ left: from, top: 0, width: to - from, height }, color, 0.13);
      if (ends[0]! >= 0) painter.rectangle({ left: from, top: 0, width: ratio, height }, color, 0.8);
    }
    // After all lines, so that none crosses a text.
    for (const { ends, color, text = "" } of placed) {
      const shown = text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS - 1)}…` : text;
      const textWidth = (textWidthPx(theme, shown) + 8) * ratio;
      const left = Math.max(0, Math.min(toPixel(ends[0]!) + ratio, width - textWidth));
      const row = rowEnds.findIndex((end) => end <= left);
      // A rule that fails many times in a row is named once.
      if (!shown || row < 0 || (shown === lastText.text && left < lastText.end)) continue;
      rowEnds[row] = left + textWidth;
      Object.assign(lastText, { text: shown, end: left + textWidth });
      const rowHeight = (theme.fontPx + 5) * ratio;
      painter.rectangle({ left, top: row * rowHeight, width: textWidth, height: rowHeight }, theme.background, 0.8);
      painter.text(shown, left + 4 * ratio, (row + 0.5) * rowHeight, textStyle(surface, color, "left"));
    }
  });
}
