// What the owner of a served runtime can do beyond using the runtime itself.
import type { DerivedSpec, Layout, Plot } from "@pj/client";
import type { Dataset, Runtime } from "@pj/runtime";
import { applyLayout } from "./state/apply-layout.js";
import type { ArchiveIndex } from "./state/archive-search.js";
import type { Source } from "./state/loads.js";
import { stateOf } from "./state/server-state.js";

/** What all clients of one runtime share. They see whatever its owner loads, connects or appends, without this too. */
export interface Server {
  /**
   * Loads a source so that clients see its progress, and can cancel it and read it again. It gives nothing if it is
   * cancelled. A failure is shown to them, and thrown.
   */
  open(source: Source): Promise<Dataset | undefined>;
  /** Stops clients from reading a dataset again, as after a merge, when that would lose rows. */
  forgetSource(dataset: Dataset): void;
  /** Replaces the derived series that clients can edit. */
  setDerived(specs: readonly DerivedSpec[]): Promise<void>;
  /** As the client's `applyLayout`: adds its derived series, sets its offsets, and gives it fitted to the datasets. */
  applyLayout(layout: Layout): Promise<Layout>;
  /** Lets clients search these recordings, and open them. */
  setArchives(index: ArchiveIndex): void;
  /** Puts these plots and this range into the status, for a page to take over. */
  suggest(layout: Pick<Layout, "tabs" | "range" | "notes">): void;
  /** Has pages add these plots to whatever they show by now. */
  suggestMore(plots: readonly Plot[]): void;
  /** Shows clients a failure, and gives the function that takes it away. */
  report(name: string, failure: unknown): () => void;
  /** Cancels every load. */
  cancelLoads(): void;
}

/** The one {@link Server} of a runtime, however many ports and sockets it is served on. */
export function serverOf(runtime: Runtime): Server {
  const state = stateOf(runtime);
  // It is no method of the state, so that a worker without the ability `layouts` need not carry it.
  return Object.assign(state, { applyLayout: (layout: Layout) => applyLayout(runtime, state, layout) });
}
