// The options of a view.
import type { Layout } from "@pj/client";
import type { OpenOptions } from "@pj/inputs";
import type { ListenOptions } from "@pj/server/node";

/** What to read, where to serve it, and what pages show first. Each path of `series` gets a plot, with every run that has it. */
export interface ViewOptions extends Omit<OpenOptions, "watch" | "durationMs" | "find">, ListenOptions {
  /** What pages show first. Default: with no inputs and no `series`, a tour of the simulated flight. */
  readonly layout?: Layout | undefined;
  /** A journal to record the live inputs to. If that fails, pages are told, and the view goes on. */
  readonly record?: string | undefined;
  /** Hears of what goes wrong while the view goes on: a recording that stops, or a path of `series` that does not come. */
  readonly onTrouble?: ((message: string) => void) | undefined;
}
