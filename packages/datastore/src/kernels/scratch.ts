/** The memory that the kernels work in, cut into fixed regions, and the choice of kernels. */
import { createJsKernels } from "./js-kernels.js";
import { type Kernels, ZONE_VALUES, MAX_CHUNK_ROWS } from "./kernels.js";
import { WASM_BASE64 } from "./wasm.generated.js";

const WASM_PAGE_BYTES = 65_536;
const REGION_DOUBLES = MAX_CHUNK_ROWS + 2 * ZONE_VALUES;
const ZONE_DOUBLES = (2 * MAX_CHUNK_ROWS) / ZONE_VALUES;
const ZONE_MAP_DOUBLES = 1024;
const RESULT_DOUBLES = 6;
const MEMORY_PAGES = Math.ceil((4 * REGION_DOUBLES * 8) / WASM_PAGE_BYTES);

/** Where the regions start, for the kernels. A typed array's `byteOffset` says the same, but takes a call. */
export const Address: Readonly<
  Record<"values" | "codes" | "residuals" | "zones" | "results" | "zoneMap" | "packed", number>
> = {
  values: 0,
  codes: 8 * REGION_DOUBLES,
  residuals: 16 * REGION_DOUBLES,
  zones: 24 * REGION_DOUBLES,
  results: 24 * REGION_DOUBLES + 8 * ZONE_DOUBLES,
  zoneMap: 24 * REGION_DOUBLES + 8 * (ZONE_DOUBLES + RESULT_DOUBLES),
  packed: 24 * REGION_DOUBLES + 8 * (ZONE_DOUBLES + RESULT_DOUBLES + ZONE_MAP_DOUBLES),
};

/** The start of a region. Chunk after chunk asks for the same length, and a view costs more than copying a kilobyte. */
class CachedPrefix {
  readonly #region: Uint8Array;
  #last: Uint8Array;

  constructor(region: Uint8Array) {
    this.#region = this.#last = region;
  }

  of(byteLength: number): Uint8Array {
    return this.#last.length === byteLength ? this.#last : (this.#last = this.#region.subarray(0, byteLength));
  }
}

/**
 * The one small memory that a column passes through while it is sealed. Stored data stays outside it, because a
 * WebAssembly memory stops at 4 GiB and never shrinks. Sealing is synchronous, so all engines of a thread share it.
 */
export class Scratch {
  readonly kernels: Kernels;
  readonly usesWasm: boolean;
  /** The column being sealed. */
  readonly values: Float64Array;
  /** The same memory, for comparing and copying bits. */
  readonly valueWords: Int32Array;
  readonly valueBytes: Uint8Array;
  /** Integers that an encoding derives from the values. */
  readonly codes: Float64Array;
  readonly residuals: Float64Array;
  readonly zones: Float64Array;
  readonly results: Float64Array;
  readonly packed: Uint8Array;
  readonly rawPrefix: CachedPrefix;
  readonly zoneMapView: DataView;
  readonly zoneMapPrefix: CachedPrefix;

  constructor(memory: ArrayBuffer, wasmKernels?: Kernels) {
    this.kernels = wasmKernels ?? createJsKernels(memory);
    this.usesWasm = wasmKernels !== undefined;
    this.values = new Float64Array(memory, Address.values, REGION_DOUBLES);
    this.valueWords = new Int32Array(memory, Address.values, 2 * REGION_DOUBLES);
    this.valueBytes = new Uint8Array(memory, Address.values, 8 * REGION_DOUBLES);
    this.codes = new Float64Array(memory, Address.codes, REGION_DOUBLES);
    this.residuals = new Float64Array(memory, Address.residuals, REGION_DOUBLES);
    this.zones = new Float64Array(memory, Address.zones, ZONE_DOUBLES);
    this.results = new Float64Array(memory, Address.results, RESULT_DOUBLES);
    this.packed = new Uint8Array(memory, Address.packed);
    this.rawPrefix = new CachedPrefix(this.valueBytes);
    this.zoneMapView = new DataView(memory, Address.zoneMap);
    this.zoneMapPrefix = new CachedPrefix(new Uint8Array(memory, Address.zoneMap));
  }
}

/** A scratch memory with the plain JavaScript kernels. */
export function createJsScratch(): Scratch {
  return new Scratch(new ArrayBuffer(MEMORY_PAGES * WASM_PAGE_BYTES));
}

function createScratch(): Scratch {
  try {
    const memory = new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
    const module = new WebAssembly.Module(Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0)));
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    // Copied, as V8 keeps `exports` as a hash table, which each call would have to search.
    return new Scratch(memory.buffer, { ...exports } as unknown as Kernels);
  } catch {
    // No WebAssembly, no SIMD, or a content security policy without 'wasm-unsafe-eval'.
    return createJsScratch();
  }
}

let shared: Scratch | undefined;

/** This thread's scratch memory, with the WebAssembly kernels wherever they can run. */
export function sharedScratch(): Scratch {
  return (shared ??= createScratch());
}
