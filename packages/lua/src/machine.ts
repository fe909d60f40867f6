// Runs code in Lua, within its budgets.
import { DRIVER } from "./guest/driver.js";
import { PATTERNS } from "./guest/patterns.js";
import { SANDBOX } from "./guest/sandbox.js";
import type { LuaApi } from "./lua-api.js";
import type { ScriptOptions } from "./script.js";

/** One instruction may work on a whole string, so this bounds how long the hook can be kept waiting. */
const MOST_STRING_BYTES = 2 ** 20;

const INSTRUCTIONS_PER_CHECK = 200;
const COUNT_HOOK = 8;
const STRING_TAG = 4;
const STRING_HEADER_BYTES = 32;
const LIBRARIES = ["string", "table", "math", "utf8"] as const;

/** Something that the driver sent. */
export interface Message {
  readonly channel: number;
  readonly bytes: Uint8Array;
}

/** A sandboxed Lua state that keeps to a time and a memory budget. */
export class Machine {
  readonly #lua: LuaApi;
  readonly #timeBudgetMs: number;
  readonly #memoryBudgetBytes: number;
  readonly #callbacks: { readonly allocate: number; readonly hook: number; readonly send: number };
  readonly #lengthSlot: number;
  #main = 0;
  #thread = 0;
  #usedBytes = 0;
  /** Finite only while Lua runs under protection. Elsewhere a refused allocation would abort it. */
  #deadline = Infinity;
  #onMessage: ((message: Message) => void) | undefined;

  constructor(lua: LuaApi, { timeBudgetMs = 2000, memoryBudgetBytes = 64 * 2 ** 20 }: ScriptOptions) {
    this.#lua = lua;
    this.#timeBudgetMs = Math.min(timeBudgetMs, Number.MAX_SAFE_INTEGER);
    this.#memoryBudgetBytes = memoryBudgetBytes;
    this.#lengthSlot = lua._malloc(4);
    this.#callbacks = {
      allocate: lua.addFunction((_, block, oldSize, size) => this.#allocate(block, oldSize, size >>> 0), "iiiii"),
      hook: lua.addFunction(() => this.#checkTime(), "vii"),
      send: lua.addFunction(() => this.#receive(), "ii"),
    };
  }

  /** Swaps the state for a fresh one, in which no script has run. */
  restart(): void {
    const lua = this.#lua;
    if (this.#main !== 0) lua._lua_close(this.#main);
    this.#main = lua._lua_newstate(this.#callbacks.allocate, 0);
    // Closing a state runs what its main thread left pending, so scripts get another thread.
    const thread = (this.#thread = lua._lua_newthread(this.#main));
    lua._luaopen_base(thread);
    for (const name of LIBRARIES) {
      lua[`_luaopen_${name}`](thread);
      this.#withBytes(name, (pointer) => lua._lua_setglobal(thread, pointer));
    }
    for (const code of [PATTERNS, SANDBOX]) {
      this.#compile(code);
      this.#check(lua._lua_pcallk(thread, 0, 0, 0, 0, 0));
    }
    lua._lua_settop(thread, 0);
    this.#compile(DRIVER);
    lua._lua_pushcclosure(thread, this.#callbacks.send, 0);
    lua._luaopen_debug(thread);
    this.#withBytes("getinfo", (pointer) => lua._lua_getfield(thread, -1, pointer));
    lua._lua_rotate(thread, -2, 1);
    this.#check(lua._lua_pcallk(thread, 3, 1, 0, 0, 0));
    lua._lua_sethook(thread, this.#callbacks.hook, COUNT_HOOK, INSTRUCTIONS_PER_CHECK);
  }

  /** Runs a command of the driver. If it throws, the machine must be restarted before the next. */
  call(args: readonly (string | Uint8Array)[], extraMs: number, onMessage: (message: Message) => void): void {
    const lua = this.#lua;
    lua._lua_pushvalue(this.#thread, 1);
    for (const arg of args)
      this.#withBytes(arg, (pointer, length) => lua._lua_pushlstring(this.#thread, pointer, length));
    // Messages wait until Lua has returned, so that the host's work is not charged to the script.
    const messages: Message[] = [];
    this.#onMessage = (message) => messages.push(message);
    this.#deadline = performance.now() + this.#timeBudgetMs + extraMs;
    try {
      const status = lua._lua_pcallk(this.#thread, args.length, 0, 0, 0, 0);
      this.#deadline = Infinity;
      this.#check(status);
    } finally {
      this.#deadline = Infinity;
      this.#onMessage = undefined;
      messages.forEach(onMessage);
    }
  }

  #allocate(block: number, oldSizeOrTag: number, size: number): number {
    const growth = size - (block === 0 ? 0 : oldSizeOrTag);
    if (growth > 0 && this.#deadline < Infinity) {
      const isLongString = block === 0 && oldSizeOrTag === STRING_TAG && size > MOST_STRING_BYTES + STRING_HEADER_BYTES;
      if (isLongString || this.#usedBytes + growth > this.#memoryBudgetBytes) return 0;
    }
    const moved = size === 0 ? 0 : this.#lua._realloc(block, size);
    if (size === 0) this.#lua._free(block);
    if (size === 0 || moved !== 0) this.#usedBytes += growth;
    return moved;
  }

  /** A JavaScript exception unwinds straight through Lua, so that no `pcall` can catch it. */
  #checkTime(): void {
    if (performance.now() <= this.#deadline) return;
    this.#deadline = Infinity;
    let where = "";
    for (let level = 0; level < 200 && /^(sandbox:|$)/.test(where); level++) {
      this.#lua._luaL_where(this.#thread, level);
      where = new TextDecoder().decode(this.#bytesAt(-1));
      this.#lua._lua_settop(this.#thread, -2);
    }
    throw new Error(`${where}it ran past its time budget of ${this.#timeBudgetMs} ms; look for an endless loop`);
  }

  #receive(): number {
    this.#onMessage?.({ channel: this.#lua._lua_tonumberx(this.#thread, 1, 0), bytes: this.#bytesAt(2) });
    return 0;
  }

  #compile(code: string): void {
    this.#withBytes("=sandbox", (name) =>
      this.#withBytes(code, (pointer, length) =>
        this.#check(this.#lua._luaL_loadbufferx(this.#thread, pointer, length, name, 0)),
      ),
    );
  }

  #check(status: number): void {
    if (status === 0) return;
    const message = new TextDecoder().decode(this.#bytesAt(-1));
    const budget = `its memory budget of ${this.#memoryBudgetBytes / 2 ** 20} MiB, or 1 MiB for one string`;
    throw new Error(message.replace(/not enough memory$/, `it ran past ${budget}; keep less between samples`));
  }

  #bytesAt(index: number): Uint8Array {
    const start = this.#lua._lua_tolstring(this.#thread, index, this.#lengthSlot);
    return this.#lua.HEAPU8.slice(start, start + this.#lua.HEAPU32[this.#lengthSlot / 4]!);
  }

  /** Lends a copy in Lua's memory, with a zero after it. */
  #withBytes(content: string | Uint8Array, use: (pointer: number, length: number) => unknown): void {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const pointer = this.#lua._malloc(bytes.length + 1);
    this.#lua.HEAPU8.set(bytes, pointer);
    this.#lua.HEAPU8[pointer + bytes.length] = 0;
    try {
      use(pointer, bytes.length);
    } finally {
      this.#lua._free(pointer);
    }
  }
}
