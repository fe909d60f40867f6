// The colour maps that toolboxes have added.
import { type ColorMap, type ColorMapView, fail, type Failure, messageOf, OK, ok, type Result } from "@pj/base";

/** Named maps from a number to a CSS colour, of which one is active. */
export class ColorMapRegistry implements ColorMapView {
  readonly #maps = new Map<string, ColorMap>();
  #active: string | undefined;

  /** In the order that they were first registered. */
  get names(): string[] {
    return [...this.#maps.keys()];
  }

  /** The map that `evaluate` uses, if there is any. */
  get active(): string | undefined {
    return this.#active;
  }

  /** Replaces any map of that name. The first to be registered is active. */
  registerMap(name: string, map: ColorMap): Result {
    if (typeof map !== "function") return fail("bad-argument", `the colour map "${name}" is no function; pass one`);
    this.#maps.set(name, map);
    this.#active ??= name;
    return OK;
  }

  /** If the map was active, the oldest remaining one takes over. */
  unregisterMap(name: string): Result {
    if (!this.#maps.delete(name)) return this.#unknown(name);
    if (this.#active === name) this.#active = this.names[0];
    return OK;
  }

  /** Fails for an unknown name. */
  setActive(name: string): Result {
    if (!this.#maps.has(name)) return this.#unknown(name);
    this.#active = name;
    return OK;
  }

  /** The colour that the active map gives a value. What the map throws becomes a failure. */
  evaluate(value: number): Result<string> {
    if (this.#active === undefined) return fail("unknown-color-map", "there is no colour map; register one first");
    try {
      return ok(this.#maps.get(this.#active)!(value));
    } catch (thrown) {
      return fail("plugin-failed", `the colour map "${this.#active}" failed: ${messageOf(thrown)}`);
    }
  }

  #unknown(name: string): Failure {
    return fail(
      "unknown-color-map",
      `there is no colour map "${name}"; the maps are: ${this.names.join(", ") || "none"}`,
    );
  }
}
