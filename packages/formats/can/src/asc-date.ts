// Reads the date in the header of an ASC log, which is in the language of the Windows that wrote it.
import type { DateReader, Timestamp } from "@pj/base";

/** In English, German, French, Spanish, Italian, Portuguese, Dutch and Swedish. A letter with an accent may be any bytes. */
const MONTHS = [
  /^(?:jan|j\W+n|ene|gen)/,
  /^f\W*e?[bv]/,
  /^(?:m\W*a?r|maa)/,
  /^a[pvb]r/,
  /^(?:ma[yijg]|mei)/,
  /^(?:jui?n|giu)/,
  /^(?:jui?l|lug)/,
  /^a(?:ug|go|o)/,
  /^se[pt]/,
  /^o[cktu]t/,
  /^nov/,
  /^d\W*[ei]?[cz]/,
];

const DATE = /(\S+) (\d\d?)\.? (\d\d?):(\d\d:\d\d(?:[.,]\d+)?)(?: ?([ap]m|vorm\.?|nachm\.?))? (\d{4})$/;

/** Reads text such as `Sam Sep 30 03:06:13.191 pm 2017`. */
export function readAscDate(text: string, dates: DateReader): Timestamp | undefined {
  const [, monthName = "", day = "", hour, rest = "", half, year] = DATE.exec(text.slice(-80).toLowerCase()) ?? [];
  const month = MONTHS.findIndex((pattern) => pattern.test(monthName)) + 1 || Number.parseInt(monthName);
  if (!month) return undefined;
  // Some writers put "pm" after an hour that counts to 24.
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (/^[pn]/.test(half) ? 12 : 0) : Number(hour);
  const pad = (value: number | string): string => String(value).padStart(2, "0");
  return dates.read(`${year}-${pad(month)}-${pad(day)}T${pad(hours)}:${rest.replace(",", ".")}`);
}
