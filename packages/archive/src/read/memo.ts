/** Remembers promises by key. One that rejects is forgotten, so that a failed read can be tried again. */
export class Memo<Key, T> {
  readonly #known = new Map<Key, Promise<T>>();

  get(key: Key, load: () => Promise<T>): Promise<T> {
    let promise = this.#known.get(key);
    if (!promise) {
      this.#known.set(key, (promise = load()));
      promise.catch(() => this.#known.delete(key));
    }
    return promise;
  }
}
