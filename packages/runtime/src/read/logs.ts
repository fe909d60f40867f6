// Finds the text logs and the parameters among a recording's topics, whichever format they came from.
import {
  type Field,
  type Listing,
  type LogLine,
  type Parameter,
  type Range,
  type Timestamp,
  unwrap,
  type Value,
  wordFilter,
} from "@pj/base";
import type { DataReader, TopicMetadata } from "@pj/datastore";
import type { Dataset } from "../dataset.js";
import { storedRange } from "../time/display-time.js";

/** Which items to list. */
export interface ListOptions {
  /** Words that a line, or a parameter's name, must hold, in any order and case. */
  readonly filter?: string | undefined;
  /** The least severe log lines to list. Default: all. */
  readonly level?: LogLine["level"] | undefined;
  /** In display time. Metadata has no time, and is listed whatever this is. */
  readonly range?: Range<Timestamp> | undefined;
  /** The most items to give. Default: all. */
  readonly limit?: number | undefined;
}

const LEVELS: readonly LogLine["level"][] = ["debug", "info", "warning", "error"];

/** The fields of a topic that is a log: ULog's, ROS's `rosout`, Foxglove's `Log`, or any that looks like them. */
function logFieldsOf({ name, fields }: TopicMetadata): { text: Field; level: Field | undefined } | undefined {
  const text = fields.find(({ path, type }) => type === "string" && (path === "message" || path === "msg"));
  const level = text && fields.find(({ path }) => path === "level" || path === "severity");
  return text && (level || name === "_log") ? { text, level } : undefined;
}

/** Which of `listLogs` and `listParameters` reads a topic. */
export function kindOfTopic(topic: TopicMetadata): "logs" | "parameters" | undefined {
  return topic.name === "_parameters" ? "parameters" : logFieldsOf(topic) && "logs";
}

function levelOf(level: Value | null, topic: string, text: Field): LogLine["level"] {
  if (typeof level === "string") {
    if (/^(err|fatal|crit|alert|emerg)/i.test(level)) return "error";
    return /^warn/i.test(level) ? "warning" : /^(debug|trace)/i.test(level) ? "debug" : "info";
  }
  const rank = Number(level);
  // ULog counts down as syslog does. ROS 2 counts up in tens, ROS 1 in powers of two, and Foxglove in ones.
  if (topic === "_log") return rank <= 3 ? "error" : rank === 4 ? "warning" : rank < 7 ? "info" : "debug";
  const [info, warning, error] = rank >= 10 && rank !== 16 ? [20, 30, 40] : text.path === "msg" ? [2, 4, 8] : [2, 3, 4];
  return rank >= error ? "error" : rank >= warning ? "warning" : rank >= info ? "info" : "debug";
}

/** The log lines of some datasets, in time order. */
export function listLogs(
  reader: DataReader,
  datasets: readonly Dataset[],
  { filter, level: least = "debug", range, limit = Infinity }: ListOptions,
): Listing<LogLine> {
  const isWanted = wordFilter(filter);
  const lines: LogLine[] = [];
  let total = 0;
  for (const dataset of datasets) {
    const offsetNs = dataset.displayOffsetNs;
    for (const topic of dataset.topics) {
      const fields = logFieldsOf(topic);
      if (!fields) continue;
      // The earliest lines of all are among the earliest of each topic.
      const end = lines.length + limit;
      for (const row of unwrap(reader.rangeQuery(topic.id, storedRange({ dataset }, range)))) {
        const text = row.get(fields.text);
        if (typeof text !== "string" || !isWanted(text)) continue;
        const level = fields.level ? levelOf(row.get(fields.level), topic.name, fields.text) : "info";
        if (LEVELS.indexOf(level) < LEVELS.indexOf(least)) continue;
        total++;
        if (lines.length < end) lines.push({ dataset: dataset.name, time: row.time - offsetNs, level, text });
      }
    }
  }
  return { items: lines.sort((a, b) => Number(a.time - b.time)).slice(0, limit), total };
}

/** For each dataset, the changes of parameters during the run, and then its metadata, which holds their first values. */
export function listParameters(
  reader: DataReader,
  datasets: readonly Dataset[],
  { filter, range, limit = Infinity }: ListOptions,
): Listing<Parameter> {
  const isWanted = wordFilter(filter);
  const items: Parameter[] = [];
  let total = 0;
  for (const dataset of datasets) {
    const add = (name: string, value: Value | null, time?: Timestamp): void => {
      if (value !== null && isWanted(name) && total++ < limit) items.push({ dataset: dataset.name, name, value, time });
    };
    const changes = dataset.topics.find(({ name }) => name === "_parameters");
    for (const row of changes ? unwrap(reader.rangeQuery(changes.id, storedRange({ dataset }, range))) : []) {
      const time = row.time - dataset.displayOffsetNs;
      for (const field of changes!.fields) add(field.path, row.get(field), time);
    }
    for (const [name, value] of dataset.metadata) add(name, value);
  }
  return { items, total };
}
