// Tells the first value of a parameter from a change, and from a repeat.
import type { ReportView } from "@pj/base";

/** The parameters of a vehicle that reports them all, again and again. The first value of each becomes metadata. */
export class ParameterValues {
  readonly #view: Pick<ReportView, "setMetadata">;
  readonly #values = new Map<string, number>();

  constructor(view: Pick<ReportView, "setMetadata">) {
    this.#view = view;
  }

  /** Takes a value that was reported. Only one that has `changed` belongs in the topic `_parameters`. */
  take(name: string, value: number): "first" | "same" | "changed" {
    const before = this.#values.get(name);
    this.#values.set(name, value);
    if (before !== undefined) return Object.is(before, value) ? "same" : "changed";
    this.#view.setMetadata(name, value);
    return "first";
  }
}
