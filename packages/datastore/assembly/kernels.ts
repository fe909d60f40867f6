// AssemblyScript. src/kernels/kernels.ts states what each function does, and js-kernels.ts is its plain twin.

const LEAF_BYTES: usize = 32 * 8;

// Adding this leaves no bits for a fraction, so it rounds to the nearest integer, and the low bits are that integer.
const ROUNDER: f64 = 6755399441055744.0;

const LARGEST_DIGITS: f64 = 1125899906842624.0; // 2^50

function lowest(pair: v128): f64 {
  return min(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1));
}

function highest(pair: v128): f64 {
  return max(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1));
}

@inline
function scanLeaves(values: usize, leafCount: i32, leaves: usize, results: usize, mayBeIntegers: bool): void {
  let equalNeighbours = i64x2.splat(0);
  let notFinite = i64x2.splat(0);
  let notInteger = i64x2.splat(mayBeIntegers ? 0 : -1);
  let overall = f64x2.splat(Infinity);
  for (let leaf = 0; leaf < leafCount; leaf++) {
    let low = f64x2.splat(Infinity);
    let high = f64x2.splat(-Infinity);
    for (const end = values + LEAF_BYTES; values < end; values += 32) {
      const a = v128.load(values);
      const b = v128.load(values, 16);
      const zeroIfFiniteA = f64x2.sub(a, a);
      const zeroIfFiniteB = f64x2.sub(b, b);
      // An infinity becomes NaN, which pmin and pmax pass over, and −0 becomes 0.
      const finiteA = f64x2.add(a, zeroIfFiniteA);
      const finiteB = f64x2.add(b, zeroIfFiniteB);
      low = f64x2.pmin(f64x2.pmin(low, finiteA), finiteB);
      high = f64x2.pmax(f64x2.pmax(high, finiteA), finiteB);
      notFinite = v128.or(notFinite, v128.or(zeroIfFiniteA, zeroIfFiniteB));
      if (mayBeIntegers) {
        notInteger = v128.or(notInteger, v128.or(v128.xor(f64x2.trunc(finiteA), a), v128.xor(f64x2.trunc(finiteB), b)));
      }
      const equal = i64x2.add(i64x2.eq(a, v128.load(values, 8)), i64x2.eq(b, v128.load(values, 24)));
      equalNeighbours = i64x2.sub(equalNeighbours, equal);
    }
    const negatedHigh = f64x2.neg(high);
    const bounds = f64x2.pmin(v128.shuffle<f64>(low, negatedHigh, 0, 2), v128.shuffle<f64>(low, negatedHigh, 1, 3));
    v128.store(leaves + leaf * 16, bounds);
    overall = f64x2.pmin(overall, bounds);
  }
  const equalCount = <i32>(i64x2.extract_lane(equalNeighbours, 0) + i64x2.extract_lane(equalNeighbours, 1));
  const runCount: i32 = leafCount * 32 - equalCount + 1;
  store<f64>(results, <f64>runCount);
  store<f64>(results, v128.any_true(notFinite) ? 0 : 1, 8);
  store<f64>(results, v128.any_true(v128.or(notFinite, notInteger)) ? 0 : 1, 16);
  v128.store(results, overall, 24);
}

export function scan(values: usize, leafCount: i32, leaves: usize, results: usize): void {
  // Two copies of the loop, so that a column that starts with a fraction does not pay for the test for integers.
  if (trunc(load<f64>(values)) == load<f64>(values)) scanLeaves(values, leafCount, leaves, results, true);
  else scanLeaves(values, leafCount, leaves, results, false);
}

export function gradeLeaves(leaves: usize, leafCount: i32, min: f64, max: f64, scale: f64, packed: usize): void {
  const halves = f64x2.splat(0.5);
  const origins = f64x2.mul(f64x2(min, -max), halves);
  for (let leaf = 0; leaf < leafCount; leaf++) {
    const distances = f64x2.sub(f64x2.mul(v128.load(leaves + leaf * 16), halves), origins);
    const grades = i32x4.trunc_sat_f64x2_s_zero(f64x2.mul(distances, f64x2.splat(scale)));
    v128.store32_lane(packed + leaf * 4, i16x8.narrow_i32x4_u(grades, grades), 0);
  }
}

export function subtractLine(values: usize, count: i32, step: f64, residuals: usize, results: usize): void {
  const steps = f64x2.splat(step);
  let indexes = f64x2(0, 1);
  let low = f64x2.splat(Infinity);
  let high = f64x2.splat(-Infinity);
  // NaN pads an odd count, as pmin and pmax pass over it.
  store<f64>(values + count * 8, NaN);
  for (let i = 0; i < count; i += 2) {
    const pair = f64x2.sub(v128.load(values + i * 8), f64x2.floor(f64x2.mul(indexes, steps)));
    v128.store(residuals + i * 8, pair);
    low = f64x2.pmin(low, pair);
    high = f64x2.pmax(high, pair);
    indexes = f64x2.add(indexes, f64x2.splat(2));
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
  let pending: u64 = 0;
  let pendingBits = 0;
  for (let i = 0; i < count; i++) {
    const code = <u32>reinterpret<u64>(load<f64>(values + i * 8) - base + ROUNDER);
    pending |= (<u64>code) << pendingBits;
    pendingBits += width;
    // Storing on every turn costs less than a branch that is taken at odd times.
    store<u64>(packed, pending);
    packed += pendingBits >> 3;
    pending >>= pendingBits & ~7;
    pendingBits &= 7;
  }
}

export function timesToOffsets(times: usize, count: i32): void {
  const firsts = v128.load64_splat(times);
  const rounders = f64x2.splat(ROUNDER);
  for (let i = 0; i < count; i += 2) {
    const offsets = i64x2.sub(v128.load(times + i * 8), firsts);
    v128.store(times + i * 8, f64x2.sub(i64x2.add(offsets, rounders), rounders));
  }
}

export function unpackTimes(packed: usize, start: i32, end: i32, tickNs: i32, high: i32, low: i32, times: usize): void {
  const base = load<f64>(packed) + ROUNDER;
  const step = load<f64>(packed, 8);
  const width = <i32>load<u8>(packed, 16);
  const mask = ((<u64>1) << width) - 1;
  const first = ((<i64>high) << 32) | (<i64>(<u32>low));
  let index = <f64>start;
  for (let bit = start * width, i = 0; i < end - start; i++, bit += width, index += 1) {
    const line = reinterpret<i64>(base + floor(index * step)) - reinterpret<i64>(ROUNDER);
    const code = <i64>((load<u64>(packed + (bit >> 3), 17) >> (bit & 7)) & mask);
    store<i64>(times + i * 8, first + (line + code) * tickNs);
  }
}
