// Styles text, where the terminal and the user allow it.
import { styleText } from "node:util";

/** A weight that a terminal can show. */
type Style = "bold" | "dim";

/** Whether standard output shows colours, by the usual environment variables or else by being a terminal. */
export function hasColor(): boolean {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0";
  return !NO_COLOR && process.stdout.isTTY && process.stdout.hasColors();
}

/** Styles text for standard output, if that shows colours. */
export function styled(style: Style, text: string): string {
  return hasColor() ? styleText(style, text, { validateStream: false }) : text;
}
