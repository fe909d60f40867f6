// Finds out, from a message's size, what its channel does not say: the version of a common type, or the writer's dialect.
import { badMessage } from "@pj/format-kit";
import { CdrReader, type Dialect } from "./cdr-reader.js";
import { skipStruct } from "./decode.js";
import type { Plan } from "./plan.js";

/** How a channel's messages are read. */
interface Layout {
  readonly plan: Plan;
  readonly dialect: Dialect;
}

/** The standard's dialects come first. */
const DIALECTS: readonly Dialect[] = [true, false].flatMap((sizesArrays) =>
  [false, true].map((sizesStructs) => ({ sizesStructs, sizesArrays })),
);

/** Chooses a layout for each message of one channel. */
export class LayoutChooser {
  readonly #layouts: Layout[];
  readonly #isCdr: boolean;
  #isVersionKnown: boolean;

  /** `plans` are the versions of the type, the likeliest first. */
  constructor(plans: readonly Plan[], isCdr: boolean) {
    this.#layouts = DIALECTS.flatMap((dialect) => plans.map((plan) => ({ plan, dialect })));
    this.#isCdr = isCdr;
    this.#isVersionKnown = plans.length === 1;
  }

  /**
   * The first layout that ends where the message ends, which is then tried first. One message settles the version. In
   * XCDR2 each is tried, since one with empty arrays may fit a wrong dialect too.
   */
  choose(payload: Uint8Array): Layout {
    const layouts = this.#layouts;
    if (this.#isVersionKnown && !(this.#isCdr && CdrReader.isXcdr2(payload))) return layouts[0]!;
    let shorter: Layout | undefined;
    let problem: unknown;
    for (const layout of layouts) {
      if (this.#isVersionKnown && layout.plan !== layouts[0]!.plan) continue;
      try {
        const cursor = new CdrReader(payload, this.#isCdr, layout.dialect);
        skipStruct(layout.plan, cursor, cursor.form);
        if (cursor.isAtEnd()) return this.#prefer(layout);
        if (cursor.isXcdr2) throw badMessage("its size does not fit its schema in XCDR2");
        shorter ??= layout;
      } catch (thrown) {
        problem ??= thrown;
      }
    }
    if (!shorter) throw problem;
    return this.#prefer(shorter);
  }

  #prefer(layout: Layout): Layout {
    const index = this.#layouts.indexOf(layout);
    if (index > 0) this.#layouts.unshift(...this.#layouts.splice(index, 1));
    this.#isVersionKnown = true;
    return layout;
  }
}
