// Lists the datasets of a runtime's live sessions as they come, and passes their commits on to its listeners.
import type { DatasetId } from "@pj/base";
import type { ChangeListeners } from "../change-listeners.js";
import type { DatasetList } from "../dataset-list.js";
import type { Readers } from "../load/load-recording.js";
import type { RunHistory } from "../restarts/run-history.js";
import type { connect } from "./connect.js";
import type { ConnectOptions, LiveSession } from "./live-session.js";
import type { LiveHost } from "./live-store.js";

/** The parts of a runtime that a session changes. */
interface SessionsHost extends Omit<LiveHost, "adopt" | "discard"> {
  readonly datasets: DatasetList;
  readonly history: RunHistory;
  readonly listeners: ChangeListeners;
  readonly discard: (id: DatasetId) => void;
}

/** The sessions of one runtime. */
export class LiveSessions {
  /** Those that have not ended. */
  readonly all: Set<LiveSession> = new Set();
  readonly #host: SessionsHost;
  readonly #readers: Readers;

  constructor(host: SessionsHost, readers: Readers) {
    this.#host = host;
    this.#readers = readers;
  }

  /** `start` is handed in, so that a bare runtime need not carry its code. */
  async connect(start: typeof connect, url: string, options: ConnectOptions): Promise<LiveSession> {
    const { datasets, derivations, history, listeners } = this.#host;
    const adopt: LiveHost["adopt"] = (id, name, previous) => {
      const dataset = datasets.adopt(id, name);
      if (previous && datasets.all.includes(previous)) derivations.leave(previous);
      if (previous) history.succeed(previous, dataset);
      return dataset;
    };
    const { session, store } = await start({ ...this.#host, adopt }, this.#readers, url, options);
    datasets.live.add(store);
    this.all.add(session);
    session.subscribe(({ hasNewCatalog }) => listeners.tell(hasNewCatalog));
    void session.ended.then(() => {
      datasets.live.delete(store);
      this.all.delete(session);
    });
    listeners.tell(true);
    return session;
  }
}
