/** An entry of the object store, and the fetching and caching of a lazy payload. */
import { fail, messageOf, ok, type PayloadFetcher, type Result, type Timestamp, type Uid } from "@pj/base";

/** One timestamped payload. It stays readable after the store has evicted it. */
export interface ObjectEntry {
  readonly uid: Uid;
  readonly time: Timestamp;
  /** The bytes, if the store holds them and not only a way to fetch them. They must not be changed. */
  readonly bytes: Uint8Array | undefined;
  /** Gives the bytes, which are shared and must not be changed. A failed fetch gives `fetch-failed`. */
  read(): Promise<Result<Uint8Array>>;
}

/** An entry as the store holds it. */
export class Entry implements ObjectEntry {
  readonly uid: Uid;
  readonly time: Timestamp;
  readonly content: Uint8Array | PayloadFetcher;
  #isCaching = false;
  #cached: Promise<Result<Uint8Array>> | undefined;

  constructor(uid: Uid, time: Timestamp, content: Uint8Array | PayloadFetcher) {
    this.uid = uid;
    this.time = time;
    this.content = content;
  }

  get bytes(): Uint8Array | undefined {
    return typeof this.content === "function" ? undefined : this.content;
  }

  get ownedBytes(): number {
    return this.bytes?.byteLength ?? 0;
  }

  /** Says whether a fetched payload is kept for the next read. */
  setCaching(isCaching: boolean): void {
    this.#isCaching = isCaching;
    this.#cached = undefined;
  }

  read(): Promise<Result<Uint8Array>> {
    if (typeof this.content !== "function") return Promise.resolve(ok(this.content));
    if (this.#cached) return this.#cached;
    // The promise is what is kept, so that reads during a slow fetch share it.
    const fetched = this.#fetch(this.content).then((result) => {
      if (!result.ok && this.#cached === fetched) this.#cached = undefined;
      return result;
    });
    if (this.#isCaching) this.#cached = fetched;
    return fetched;
  }

  async #fetch(fetcher: PayloadFetcher): Promise<Result<Uint8Array>> {
    let cause = "its fetcher gave no Uint8Array";
    try {
      const payload = await fetcher();
      if (payload instanceof Uint8Array) return ok(payload);
    } catch (thrown) {
      cause = messageOf(thrown);
    }
    return fail(
      "fetch-failed",
      `the payload at ${this.time} ns could not be fetched: ${cause}; read it again to retry`,
    );
  }
}
