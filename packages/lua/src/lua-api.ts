// Starts Lua's WebAssembly module.
import { messageOf, PjError } from "@pj/base";
import * as wasmoon from "wasmoon";

type Pointer = number;

/** The part of Lua's C API that is used, as the WebAssembly module exports it. Only this level keeps int64 and bytes. */
export interface LuaApi {
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  addFunction(callback: (...args: number[]) => number | void, signature: string): Pointer;
  _malloc(size: number): Pointer;
  _realloc(block: Pointer, size: number): Pointer;
  _free(block: Pointer): void;
  _lua_newstate(allocator: Pointer, data: Pointer): Pointer;
  _lua_newthread(state: Pointer): Pointer;
  _lua_close(state: Pointer): void;
  _lua_sethook(state: Pointer, hook: Pointer, mask: number, count: number): void;
  _lua_settop(state: Pointer, index: number): void;
  _lua_rotate(state: Pointer, index: number, count: number): void;
  _lua_pushvalue(state: Pointer, index: number): void;
  _lua_pushlstring(state: Pointer, bytes: Pointer, length: number): Pointer;
  _lua_pushcclosure(state: Pointer, callback: Pointer, upvalues: number): void;
  _lua_tolstring(state: Pointer, index: number, length: Pointer): Pointer;
  _lua_tonumberx(state: Pointer, index: number, isNumber: Pointer): number;
  _lua_getfield(state: Pointer, index: number, name: Pointer): number;
  _lua_setglobal(state: Pointer, name: Pointer): void;
  _lua_pcallk(state: Pointer, args: number, results: number, handler: number, context: 0, continuation: 0): number;
  _luaL_loadbufferx(state: Pointer, code: Pointer, length: number, name: Pointer, mode: Pointer): number;
  _luaL_where(state: Pointer, level: number): void;
  _luaopen_base(state: Pointer): number;
  _luaopen_string(state: Pointer): number;
  _luaopen_table(state: Pointer): number;
  _luaopen_math(state: Pointer): number;
  _luaopen_utf8(state: Pointer): number;
  _luaopen_debug(state: Pointer): number;
}

/** Node finds the file beside wasmoon. For a page, bundlers such as Vite see this URL and serve the file with it. */
function defaultWasmUrl(): string | undefined {
  return "location" in globalThis ? new URL("wasmoon/dist/glue.wasm", import.meta.url).href : undefined;
}

/** Starts an instance of Lua with a memory of its own, which goes when the instance does. */
export async function startLua(wasmUrl: string | undefined = defaultWasmUrl()): Promise<LuaApi> {
  try {
    // Emscripten would log a refusal several times over, so the smallest module is tried first.
    await WebAssembly.compile(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    // wasmoon's own factory would fetch from a CDN in a browser.
    return (await wasmoon.LuaWasm.initialize(wasmUrl)).module as unknown as LuaApi;
  } catch (thrown) {
    const remedy = "it needs WebAssembly, which a page must allow with 'wasm-unsafe-eval', and wasmoon's glue.wasm";
    throw new PjError("lua-unavailable", `Lua cannot start: ${messageOf(thrown)}; ${remedy}`);
  }
}
