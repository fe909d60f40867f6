// Finds the unit that ends a column's name, as in `speed [m/s]` or `Voltage (V)`.

const BRACKETED = /\S(\s*)(?:\[([^[\]]{1,24})\]|\(([^()]{1,24})\))$/;
const WITH_PREFIX = "[pnuµμmcdhkMG]?(?:m|g|s|A|V|W|N|Nm|J|K|T|[lL]|Pa|Hz|Ah|Wh|bar|rad|Ω|[oO]hm|B)";
const WORDS = "deg[CF]?|[CFG]|rpm|RPM|min|sec|h|ft|in|mi|mph|kph|kn|kts?|psi|dBm?|ppm|lbf?|hp|lux|lx|gauss";
const SYMBOL = `(?:${WITH_PREFIX}|${WORDS}|%|°[CF]?)(?:\\^?-?\\d|[²³])?`;
const KNOWN_UNIT = new RegExp(`^(?:1/)?${SYMBOL}(?:[/*·. ]${SYMBOL})*$`);

/**
 * Square brackets after a space hold a unit, unless they hold an index. Other brackets often hold a note or a key, as in
 * `speed (left)` and `joint[elbow]`, so they count only around the symbols of common units.
 */
export function unitInName(name: string): string | undefined {
  const [, space, square, round] = BRACKETED.exec(name) ?? [];
  const text = (square ?? round ?? "").trim();
  const isUnit = square !== undefined && space ? /[^\d\s,;:.-]/.test(text) : KNOWN_UNIT.test(text);
  return isUnit ? text : undefined;
}
