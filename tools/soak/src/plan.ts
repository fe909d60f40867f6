/** Nine numbers and a string. The timestamp is not counted. */
export const VALUES_PER_ROW = 10;

/** What one run sends, and how it is received. */
export interface Plan {
  readonly valuesPerSecond: number;
  readonly seconds: number;
  readonly rowsPerMessage: number;
  readonly workers: number;
}
