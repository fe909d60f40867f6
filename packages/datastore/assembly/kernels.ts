// AssemblyScript. src/kernels/kernels.ts states what each function does, and js-kernels.ts does the same in JavaScript.

const ZONE_BYTES: usize = 32 * 8;

// Adding this leaves no bits for a fraction, so it rounds to the nearest integer, and the low bits are that integer.
const ROUNDER: f64 = 6755399441055744.0;

const LARGEST_DIGITS: f64 = 1125899906842624.0; // 2^50

function lowest(pair: v128): f64 {
  return min(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1));
}

function highest(pair: v128): f64 {
  return max(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1));
}

/** All zeros for an integer other than −0. */
@inline
function fractionBits(pair: v128): v128 {
  return v128.xor(f64x2.trunc(f64x2.add(pair, f64x2.splat(0))), pair);
}

/** Turns an infinity into NaN, which pmin and pmax pass over in their second argument. */
@inline
function finiteOrNaN(pair: v128): v128 {
  return f64x2.add(pair, f64x2.sub(pair, pair));
}

/** Gives whether all values are finite. If not, the bounds that it wrote are right only if it is `careful`. */
@inline
function scanZones(values: usize, zoneCount: i32, zones: usize, results: usize, integers: bool, careful: bool): bool {
  const zeros = f64x2.splat(0);
  let equalNeighbours = zeros;
  let notFinite = zeros;
  let notInteger = i64x2.splat(integers ? 0 : -1);
  let overall = f64x2.splat(Infinity);
  for (let zone = 0; zone < zoneCount; zone++) {
    let low = f64x2.splat(Infinity);
    let high = f64x2.splat(-Infinity);
    for (const end = values + ZONE_BYTES; values < end; values += 64) {
      let a = v128.load(values);
      let b = v128.load(values, 16);
      let c = v128.load(values, 32);
      let d = v128.load(values, 48);
      const equalAB = i64x2.add(i64x2.eq(a, v128.load(values, 8)), i64x2.eq(b, v128.load(values, 24)));
      const equalCD = i64x2.add(i64x2.eq(c, v128.load(values, 40)), i64x2.eq(d, v128.load(values, 56)));
      equalNeighbours = i64x2.sub(equalNeighbours, i64x2.add(equalAB, equalCD));
      if (integers) {
        const fractions = v128.or(v128.or(fractionBits(a), fractionBits(b)), v128.or(fractionBits(c), fractionBits(d)));
        notInteger = v128.or(notInteger, fractions);
      }
      if (careful) {
        a = finiteOrNaN(a);
        b = finiteOrNaN(b);
        c = finiteOrNaN(c);
        d = finiteOrNaN(d);
        const isNaN = v128.or(v128.or(f64x2.ne(a, a), f64x2.ne(b, b)), v128.or(f64x2.ne(c, c), f64x2.ne(d, d)));
        notFinite = v128.or(notFinite, isNaN);
        low = f64x2.pmin(f64x2.pmin(f64x2.pmin(f64x2.pmin(low, a), b), c), d);
        high = f64x2.pmax(f64x2.pmax(f64x2.pmax(f64x2.pmax(high, a), b), c), d);
      } else {
        // Zero times a finite number stays zero. Multiplying leaves the adders free for min and max.
        const product = f64x2.mul(f64x2.mul(f64x2.mul(zeros, a), b), f64x2.mul(f64x2.mul(zeros, c), d));
        notFinite = v128.or(notFinite, f64x2.ne(product, product));
        low = f64x2.pmin(low, f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d)));
        high = f64x2.pmax(high, f64x2.pmax(f64x2.pmax(a, b), f64x2.pmax(c, d)));
      }
    }
    // Adding 0 turns −0 into 0.
    low = f64x2.add(low, zeros);
    const negatedHigh = f64x2.neg(f64x2.add(high, zeros));
    const bounds = f64x2.pmin(v128.shuffle<f64>(low, negatedHigh, 0, 2), v128.shuffle<f64>(low, negatedHigh, 1, 3));
    v128.store(zones + zone * 16, bounds);
    overall = f64x2.pmin(overall, bounds);
  }
  const allFinite = !v128.any_true(notFinite);
  const equalCount = <i32>(i64x2.extract_lane(equalNeighbours, 0) + i64x2.extract_lane(equalNeighbours, 1));
  const runCount: i32 = zoneCount * 32 - equalCount + 1;
  store<f64>(results, <f64>runCount);
  store<f64>(results, allFinite ? 1 : 0, 8);
  store<f64>(results, allFinite && !v128.any_true(notInteger) ? 1 : 0, 16);
  v128.store(results, overall, 24);
  return allFinite;
}

export function scan(values: usize, zoneCount: i32, zones: usize, results: usize): void {
  // Three copies of the loop, so that a column pays only for the tests that it needs.
  const isDone =
    trunc(load<f64>(values)) == load<f64>(values)
      ? scanZones(values, zoneCount, zones, results, true, false)
      : scanZones(values, zoneCount, zones, results, false, false);
  if (!isDone) scanZones(values, zoneCount, zones, results, false, true);
}

/** The index of the first value that equals `extreme`, in the first zone from `zone` on whose bound is `bound`. */
function findIndex(values: usize, bounds: usize, zone: i32, bound: f64, extreme: f64): i32 {
  while (load<f64>(bounds + zone * 16) != bound) zone++;
  const wanted = f64x2.splat(extreme);
  let matches = 0;
  for (let i = 0; i < 32; i += 4) {
    const at = values + (zone * 32 + i) * 8;
    const equal = v128.shuffle<u32>(f64x2.eq(v128.load(at), wanted), f64x2.eq(v128.load(at, 16), wanted), 0, 2, 4, 6);
    matches |= i32x4.bitmask(equal) << i;
  }
  return zone * 32 + ctz(matches);
}

export function buildZoneMap(values: usize, zones: usize, zoneCount: i32, map: usize): void {
  const halves = f64x2.splat(0.5);
  const gaps = map + ((zoneCount + 31) >> 5) * 20;
  for (let first = 0; first < zoneCount; first += 32, map += 20) {
    const end = min(first + 32, zoneCount);
    let keys = f64x2.splat(Infinity);
    for (let zone = first; zone < end; zone++) keys = f64x2.pmin(keys, v128.load(zones + zone * 16));
    const low = f64x2.extract_lane(keys, 0);
    const negatedHigh = f64x2.extract_lane(keys, 1);
    v128.store(map, keys);
    store<u16>(map, low < Infinity ? findIndex(values, zones, first, low, low) : 0, 16);
    store<u16>(map, low < Infinity ? findIndex(values, zones + 8, first, negatedHigh, -negatedHigh) : 0, 18);
    const origins = f64x2.mul(keys, halves);
    const scales = f64x2.splat(min(253 / abs(low * 0.5 + negatedHigh * 0.5), f64.MAX_VALUE));
    for (let zone = first; zone < end; zone++) {
      const distances = f64x2.sub(f64x2.mul(v128.load(zones + zone * 16), halves), origins);
      const words = i32x4.trunc_sat_f64x2_s_zero(f64x2.mul(distances, scales));
      const shorts = i16x8.narrow_i32x4_s(words, words);
      v128.store16_lane(gaps + zone * 2, i8x16.narrow_i16x8_u(shorts, shorts), 0);
    }
  }
}

export function subtractLine(values: usize, count: i32, step: f64, residuals: usize, results: usize): void {
  const steps = f64x2.splat(step);
  const end = values + count * 8;
  let indexes = f64x2(0, 1);
  let low = f64x2.splat(Infinity);
  let high = f64x2.splat(-Infinity);
  // NaN pads the last four, as pmin and pmax pass over it.
  v128.store(end, f64x2.splat(NaN));
  v128.store(end, f64x2.splat(NaN), 16);
  for (; values < end; values += 32, residuals += 32) {
    const a = f64x2.sub(v128.load(values), f64x2.floor(f64x2.mul(indexes, steps)));
    const b = f64x2.sub(v128.load(values, 16), f64x2.floor(f64x2.mul(f64x2.add(indexes, f64x2.splat(2)), steps)));
    v128.store(residuals, a);
    v128.store(residuals, b, 16);
    low = f64x2.pmin(low, f64x2.pmin(a, b));
    high = f64x2.pmax(high, f64x2.pmax(a, b));
    indexes = f64x2.add(indexes, f64x2.splat(4));
  }
  store<f64>(results, lowest(low));
  store<f64>(results, highest(high), 8);
}

export function toDecimal(values: usize, count: i32, factor: f64, isFloat32: bool, digits: usize): bool {
  const factors = f64x2.splat(factor);
  const rounders = f64x2.splat(ROUNDER);
  let allExact = i64x2.splat(-1);
  store<f64>(values + count * 8, 0);
  for (let i = 0; i < count; i += 2) {
    const pair = v128.load(values + i * 8);
    const rounded = f64x2.sub(f64x2.add(f64x2.mul(pair, factors), rounders), rounders);
    let back = f64x2.div(rounded, factors);
    if (isFloat32) back = f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(back));
    const exact = v128.and(i64x2.eq(back, pair), f64x2.le(f64x2.abs(rounded), f64x2.splat(LARGEST_DIGITS)));
    v128.store(digits + i * 8, v128.bitselect(rounded, f64x2.splat(NaN), exact));
    allExact = v128.and(allExact, exact);
  }
  return i64x2.all_true(allExact);
}

export function packBits(values: usize, count: i32, base: f64, width: i32, packed: usize): void {
  const bases = f64x2.splat(base);
  const rounders = f64x2.splat(ROUNDER);
  const end = values + count * 8;
  v128.store(end, bases);
  v128.store(end, bases, 16);
  let pending = i32x4.splat(0);
  for (let pendingBits = 0; values < end; values += 32) {
    const a = f64x2.add(f64x2.sub(v128.load(values), bases), rounders);
    const b = f64x2.add(f64x2.sub(v128.load(values, 16), bases), rounders);
    const codes = v128.shuffle<u32>(a, b, 0, 2, 4, 6);
    pending = v128.or(pending, i32x4.shl(codes, pendingBits));
    pendingBits += width;
    if (pendingBits < 32) continue;
    v128.store(packed, pending);
    packed += 16;
    pendingBits -= 32;
    pending = i32x4.shr_u(i32x4.shr_u(codes, 1), width - pendingBits - 1);
  }
  v128.store(packed, pending);
}

export function packFloats(values: usize, count: i32, patterns: usize, packed: usize): i32 {
  for (let i = count; i & 3; i++) store<f64>(values + i * 8, load<f64>(values + (count - 1) * 8));
  const firstCode = packed + ((count + 127) >> 7) * 8;
  let out = firstCode;
  for (; count > 0; count -= 128, values += 1024, packed += 8) {
    const byteCount = ((min(count, 128) + 3) & ~3) * 4;
    let low = i32x4.splat(-1);
    let high = i32x4.splat(0);
    let signs = 0;
    for (let at = 0; at < byteCount; at += 16) {
      const a = f32x4.demote_f64x2_zero(v128.load(values + 2 * at));
      const bits = v128.shuffle<u64>(a, f32x4.demote_f64x2_zero(v128.load(values + 2 * at, 16)), 0, 2);
      const rotated = v128.or(i32x4.shl(bits, 1), i32x4.shr_u(bits, 31));
      v128.store(patterns + at, rotated);
      low = i32x4.min_u(low, rotated);
      high = i32x4.max_u(high, rotated);
      signs |= 1 << i32x4.bitmask(bits);
    }
    low = i32x4.min_u(low, v128.shuffle<u64>(low, low, 1, 0));
    low = i32x4.min_u(low, v128.shuffle<u32>(low, low, 1, 0, 3, 2));
    high = i32x4.max_u(high, v128.shuffle<u64>(high, high, 1, 0));
    high = i32x4.max_u(high, v128.shuffle<u32>(high, high, 1, 0, 3, 2));
    // One sign throughout: every four had no sign bit, or every four had all.
    const shift = signs == 1 || signs == 1 << 15 ? 1 : 0;
    const width = 32 - clz(i32x4.extract_lane(i32x4.sub(high, low), 0) >>> shift);
    store<u32>(packed, i32x4.extract_lane(low, 0));
    store<u32>(packed, width | (shift << 8) | ((<i32>(out - firstCode)) << 12), 4);
    let pending = i32x4.splat(0);
    let pendingBits = 0;
    for (let at = 0; at < byteCount; at += 16) {
      const codes = i32x4.shr_u(i32x4.sub(v128.load(patterns + at), low), shift);
      pending = v128.or(pending, i32x4.shl(codes, pendingBits));
      pendingBits += width;
      if (pendingBits < 32) continue;
      v128.store(out, pending);
      out += 16;
      pendingBits -= 32;
      pending = i32x4.shr_u(i32x4.shr_u(codes, 1), width - pendingBits - 1);
    }
    v128.store(out, pending);
    if (pendingBits > 0) out += 16;
  }
  return <i32>(out - firstCode);
}

export function unpackLine(packed: usize, start: i32, end: i32, base: f64, step: f64, width: i32, values: usize): void {
  const masks = i32x4.splat(<i32>(((<u64>1) << width) - 1));
  const steps = f64x2.splat(step);
  const bases = f64x2.splat(base);
  const twos = f64x2.splat(2);
  let indexes = f64x2(start, start + 1);
  for (let i = start, bit = (start >> 2) * width; i < end; i += 4, bit += width, values += 32) {
    const word = packed + (bit >> 5) * 16;
    const high = i32x4.shl(i32x4.shl(v128.load(word, 16), 1), ~bit);
    const codes = v128.and(v128.or(i32x4.shr_u(v128.load(word), bit), high), masks);
    const line = f64x2.add(bases, f64x2.floor(f64x2.mul(indexes, steps)));
    v128.store(values, f64x2.add(line, f64x2.convert_low_i32x4_u(codes)));
    const later = f64x2.add(bases, f64x2.floor(f64x2.mul(f64x2.add(indexes, twos), steps)));
    v128.store(values, f64x2.add(later, f64x2.convert_low_i32x4_u(v128.shuffle<u64>(codes, codes, 1, 1))), 16);
    indexes = f64x2.add(indexes, f64x2.splat(4));
  }
}

export function findLate(times: usize, count: i32, places: usize): i32 {
  let latest = load<i64>(times);
  let lateCount = 0;
  for (let i = 1; i <= count; i++) {
    const time = load<i64>(times + i * 8);
    if (time < latest) store<f64>(places + lateCount++ * 8, i - 1);
    else latest = time;
  }
  store<i64>(times, latest);
  return lateCount;
}

export function timesToOffsets(times: usize, count: i32): void {
  const firsts = v128.load64_splat(times);
  const rounders = f64x2.splat(ROUNDER);
  for (let i = 0; i < count; i += 2) {
    const offsets = i64x2.sub(v128.load(times + i * 8), firsts);
    v128.store(times + i * 8, f64x2.sub(i64x2.add(offsets, rounders), rounders));
  }
}

export function ticksToTimes(ticks: usize, count: i32, tickNs: f64, high: i32, low: i32): void {
  const rounders = f64x2.splat(ROUNDER);
  const origins = i64x2.sub(i64x2.splat(((<i64>high) << 32) | (<i64>(<u32>low))), rounders);
  for (const end = ticks + count * 8; ticks < end; ticks += 16) {
    v128.store(ticks, i64x2.add(f64x2.add(f64x2.mul(v128.load(ticks), f64x2.splat(tickNs)), rounders), origins));
  }
}
