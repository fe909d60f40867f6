// Tells a clock from a reading that only has a clock's name, such as a temperature `t`, by how its values move.

/** Rows of up to this many senders may take turns, each on a clock of its own. */
const MOST_SENDERS = 4;
const LEAST_TURNS = 8;
const LEAST_FALLS = 4;
/** Seconds since 1970 start here, and no reading is so large. */
const EPOCH_SIZE = 1e9;
const LARGEST_READING = 1000;
const WIDEST_BAND = 30;
const LEAST_CYCLES = 3;
const LONGEST_CYCLE = 20;

function countMoves(values: readonly number[], stride: number): { rises: number; falls: number } {
  let [rises, falls] = [0, 0];
  for (let i = stride; i < values.length; i++) {
    if (values[i]! > values[i - stride]!) rises++;
    else if (values[i]! < values[i - stride]!) falls++;
  }
  return { rises, falls };
}

/**
 * Whether values climb and drop back every few rows, in a narrow band away from 0, and get no further, as a thermostat's
 * do. A clock that starts again goes back much further.
 */
function cyclesInBand(values: readonly number[]): boolean {
  const { falls } = countMoves(values, 1);
  if (falls < LEAST_CYCLES || values.length > (falls + 1) * LONGEST_CYCLE) return false;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return most < Math.min(LARGEST_READING, 1.5 * least) && values.indexOf(most) < values.length / 2;
}

/** Whether the first values of a field may be times. A clock rises, but for late rows and restarts, or is in reverse. */
export function movesLikeClock(values: readonly number[]): boolean {
  if (values.length < 2 || values.at(-1)! >= EPOCH_SIZE) return true;
  const { rises, falls } = countMoves(values, 1);
  if (falls >= LEAST_FALLS && falls === values.length - 1) return true;
  if (rises > falls && cyclesInBand(values)) return false;
  if (rises > 0 && rises >= 3 * falls) return true;
  for (let senders = 2; senders <= MOST_SENDERS; senders++) {
    const turns = countMoves(values, senders);
    if (turns.rises >= LEAST_TURNS && turns.rises >= 6 * turns.falls) return true;
  }
  return false;
}

/**
 * Whether values that do not move like a clock cannot be a shuffled table's times either. A temperature or a duration
 * hovers in a narrow band away from 0, and is not evenly spaced when it is sorted.
 */
export function isPlainlyReading(values: readonly number[]): boolean {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, most] = [sorted[0]!, sorted.at(-1)!];
  // A coarse clock stands still over the first rows of a fast log.
  if (least === most) return false;
  if (values.length < LEAST_TURNS || !(least > most / 4 && most < LARGEST_READING)) return false;
  const steps = sorted
    .slice(1)
    .map((value, i) => value - sorted[i]!)
    .sort((a, b) => a - b);
  const isEven = steps[0]! > steps.at(-1)! / 2;
  const getsNowhere = Math.abs(values.at(-1)! - values[0]!) <= 0.75 * (most - least) || cyclesInBand(values);
  return !isEven && most - least < WIDEST_BAND && getsNowhere;
}
