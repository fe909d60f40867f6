/** Text that is the same for plain data of the same content, so that an array or an object may be written in place. */
export function keyOf(data: unknown): string | undefined {
  return JSON.stringify(data, (_key, value: unknown) => (typeof value === "bigint" ? `${value}n` : value));
}
