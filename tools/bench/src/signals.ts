/** A seeded source of numbers from 0 up to 1, so that every run has the same data. */
export function seededRandom(seed = 1): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return ((Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) + 0.5) / 2 ** 32;
  };
}

/** The time of row 0. */
export const START_NS: bigint = 1_700_000_000_000_000_000n;

/** A row each millisecond, with up to 10 µs of jitter, from `firstRow` on. */
export function makeTimes(rowCount: number, firstRow = 0): BigInt64Array {
  const random = seededRandom(firstRow + 1);
  const times = new BigInt64Array(rowCount);
  for (let i = 0; i < rowCount; i++) times[i] = START_NS + BigInt((firstRow + i) * 1e6 + Math.floor(random() * 1e4));
  return times;
}

/** A sine with noise of ±0.005, whose frequency rises with `column`, from `firstRow` on. */
export function makeSignal(rowCount: number, column: number, firstRow = 0): Float64Array {
  const random = seededRandom(firstRow + column + 2);
  const values = new Float64Array(rowCount);
  for (let i = 0; i < rowCount; i++) {
    values[i] = Math.sin((firstRow + i) * 0.001 * (column + 1)) + (random() - 0.5) * 0.01;
  }
  return values;
}
