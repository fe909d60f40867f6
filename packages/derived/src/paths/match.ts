// The rules by which a path names a series.
import { partsOf } from "./nearest.js";
import { looseParts, mayBeForeign } from "./plotjuggler.js";

/** What matching needs to know of a series. */
export interface NamedSeries {
  readonly topic: string;
  /** `topic` here tells apart topics of one name. */
  readonly field: { readonly path: string; readonly topic: number };
}

function endsWith(parts: readonly string[], ending: readonly string[]): boolean {
  return ending.length > 0 && ending.every((part, i) => part === parts[parts.length - ending.length + i]);
}

/** By PlotJuggler's names. It numbers a topic's first instance too, which we do not. */
function matchForeign<T extends NamedSeries>(series: readonly T[], path: string): T[] {
  const ending = looseParts(path);
  const last = ending.at(-1)?.replace(/^nanosec$/, "sec") ?? "";
  const ways = series.flatMap((info) => {
    if (!info.field.path.includes(last)) return [];
    const [topic, field] = [looseParts(info.topic), looseParts(info.field.path)];
    const isInstance = /\.\d+$/.test(info.topic);
    const spellings = [[...topic, ...field], ...(isInstance ? [] : [[...topic, "0", ...field]])];
    const parts = spellings.find((each) => endsWith(each, ending));
    return parts ? { info, isWhole: parts.length === ending.length } : [];
  });
  const whole = ways.filter(({ isWhole }) => isWhole);
  // A number alone says too little to be an ending.
  return (whole.length > 0 || /^\d+$/.test(ending[0] ?? "") ? whole : ways).map(({ info }) => info);
}

/** Joins no text, as it is asked of each series in thousands of recordings. */
function isSpeltAs({ topic, field }: NamedSeries, path: string): boolean {
  const isAsLong = path.length === topic.length + 1 + field.path.length;
  return isAsLong && path[topic.length] === "/" && path.startsWith(topic) && path.endsWith(field.path);
}

/** The series that fit a path best. Each rule is tried only if those before it found nothing. */
export function matchSeries<T extends NamedSeries>(
  series: readonly T[],
  path: string,
  derivedTopics?: ReadonlySet<number>,
): T[] {
  const exact = series.filter((each) => isSpeltAs(each, path));
  if (exact.length > 0) return exact;
  const derived = series.filter(({ topic, field }) => topic === path && derivedTopics?.has(field.topic));
  if (derived.length > 0) return derived;
  const ending = partsOf(path);
  const partsOfSeries = ({ topic, field }: T): string[] => partsOf(`${topic}/${field.path}`);
  const last = ending.at(-1) ?? "";
  // The first test only spares most names from being split.
  const endings = series.filter(
    (info) => (info.field.path.includes(last) || info.topic.includes(last)) && endsWith(partsOfSeries(info), ending),
  );
  if (endings.length === 0 && mayBeForeign(path)) return matchForeign(series, path);
  if (endings.length < 2) return endings;
  const whole = endings.filter((info) => partsOfSeries(info).length === ending.length);
  if (whole.length > 0) return whole;
  // Within one table, the column `x` wins over `pose.x`.
  const isOneTopic = endings.every(({ field }) => field.topic === endings[0]!.field.topic);
  const column = isOneTopic ? endings.find(({ field }) => field.path === path) : undefined;
  return column ? [column] : endings;
}
