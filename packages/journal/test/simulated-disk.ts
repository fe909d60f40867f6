import { crc32 } from "node:zlib";
import { PjError } from "@pj/base";

/** A clock that moves only when it is told to. */
function manualClock() {
  let nowMs = 0;
  const timers = new Set();
  return {
    timers,
    now: () => BigInt(nowMs) * 1_000_000n,
    after(delayMs, call) {
      const timer = { dueMs: nowMs + delayMs, call };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(ms) {
      nowMs += ms;
      for (const timer of Array.from(timers)) if (timer.dueMs <= nowMs && timers.delete(timer)) timer.call();
    },
  };
}

function written(old, bytes, at) {
  const changed = Buffer.alloc(Math.max(old.length, at + bytes.length));
  changed.set(old);
  changed.set(bytes, at);
  return changed;
}

/** What a loss of power keeps of the changes that were not synced. */
export const LOSSES = {
  "keeps all": (changes) => changes,
  "forgets all": () => [],
  "keeps only the last": (changes) => changes.slice(-1),
  "forgets the first": (changes) => changes.slice(1),
  "tears the last": (changes) =>
    changes.map((change, i) => (i === changes.length - 1 ? (change.torn ?? change) : change)),
};

/** Files in memory that know what has been synced. `fault` sees each operation that changes them, and may throw. */
export class SimulatedDisk {
  clock = manualClock();
  fault: (operation: string, path: string) => unknown = () => {};
  mostWriteBytes = Infinity;
  operations = [];
  readFiles = new Set();
  files = new Map();
  #syncedFiles = new Map();
  #nameChanges = [];
  #isLocked = false;

  get ports() {
    return { folder: this.#folder(""), clock: this.clock, crc32 };
  }

  get segments() {
    return [...this.files.keys()].filter((name) => name.endsWith(".mcap")).sort((a, b) => a.localeCompare(b));
  }

  bytes(name) {
    return this.files.get(name).bytes;
  }

  /** Sets what a file holds, durably. */
  put(name, bytes) {
    const file = { bytes: Buffer.from(bytes), synced: Buffer.from(bytes), changes: [], modified: this.clock.now() };
    this.files.set(name, file);
    this.#syncedFiles.set(name, file);
  }

  /** The disk as the next boot finds it. Contents and names are lost independently. */
  afterPowerLoss(keepContents = LOSSES["forgets all"], keepNames = keepContents) {
    const files = new Map(this.#syncedFiles);
    for (const { apply } of keepNames(this.#nameChanges)) apply(files);
    const disk = new SimulatedDisk();
    for (const [name, { synced, changes }] of files)
      disk.put(
        name,
        keepContents(changes).reduce((bytes, { apply }) => apply(bytes), synced),
      );
    return disk;
  }

  /** As when the writer is killed: the cache lives on, still unsynced. */
  kill() {
    this.#isLocked = false;
    this.fault = () => {};
  }

  async #step(operation, path) {
    this.operations.push(`${operation} ${path}`);
    await this.fault(operation, path);
  }

  #changeNames(prefix, apply) {
    apply(this.files);
    this.#nameChanges.push({ prefix, apply });
  }

  #folder(prefix) {
    return {
      path: "journal",
      make: async () => {},
      subfolder: (name) => this.#folder(`${name}/`),
      list: async () =>
        [...this.files.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length)),
      open: async (name) => {
        const file = this.files.get(prefix + name);
        const read = async (at, length) => {
          if (!this.files.has(prefix + name)) throw new Error("no such file");
          this.readFiles.add(prefix + name);
          return file.bytes.subarray(at, at + length);
        };
        return file && { name, size: file.bytes.length, modified: file.modified, read };
      },
      openForWriting: async (name) => {
        const path = prefix + name;
        await this.#step("open", path);
        const file = this.files.get(path) ?? { bytes: Buffer.alloc(0), synced: Buffer.alloc(0), changes: [] };
        if (!this.files.has(path)) this.#changeNames(prefix, (files) => files.set(path, file));
        return this.#writable(path, file);
      },
      rename: async (from, to) => {
        await this.#step("rename", prefix + to);
        const file = this.files.get(prefix + from);
        this.#changeNames(prefix, (files) => files.set(prefix + to, file).delete(prefix + from));
      },
      remove: async (name) => {
        await this.#step("remove", prefix + name);
        this.#changeNames(prefix, (files) => files.delete(prefix + name));
      },
      sync: async () => {
        await this.#step("sync", `${prefix}.`);
        for (const change of this.#nameChanges) if (change.prefix === prefix) change.apply(this.#syncedFiles);
        this.#nameChanges = this.#nameChanges.filter((change) => change.prefix !== prefix);
      },
      lock: async () => {
        if (this.#isLocked) throw new PjError("locked", "another writer has it");
        this.#isLocked = true;
        return async () => void (this.#isLocked = false);
      },
    };
  }

  #writable(path, file) {
    const change = (apply, torn) => {
      file.bytes = apply(file.bytes);
      file.modified = this.clock.now();
      file.changes.push({ apply, torn });
    };
    return {
      write: async (given, at) => {
        await this.#step("write", path);
        const bytes = Buffer.from(given.subarray(0, this.mostWriteBytes));
        const half = bytes.subarray(0, bytes.length >> 1);
        change((old) => written(old, bytes, at), { apply: (old) => written(old, half, at) });
        return bytes.length;
      },
      truncate: async (length) => {
        await this.#step("truncate", path);
        change((old) => Buffer.concat([old], length));
      },
      sync: async () => {
        await this.#step("sync", path);
        Object.assign(file, { synced: file.bytes, changes: [] });
      },
      close: async () => {},
    };
  }
}
