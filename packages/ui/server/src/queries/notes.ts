import { type Field, unwrap } from "@pj/base";
import type { Runtime, TopicMetadata } from "@pj/runtime";
import type { Listing, LogLine, Parameter } from "../protocol/answers.js";
import type { RequestOf } from "../protocol/api.js";
import { toStoredRange } from "./locate.js";
import { shortened } from "./readings.js";

const MOST_ITEMS = 5000;

/** The fields of a topic that is a log: ULog's, ROS's `rosout`, Foxglove's `Log`, or any that looks like them. */
function logFieldsOf({ fields }: TopicMetadata): { text: Field; level: Field } | undefined {
  const text = fields.find(({ path, type }) => type === "string" && (path === "message" || path === "msg"));
  const level = text && fields.find(({ path }) => path === "level" || path === "severity");
  return level && { text, level };
}

function levelOf(level: unknown, topic: string, text: Field): LogLine["level"] {
  if (typeof level === "string")
    return /^(err|fatal|crit|alert|emerg)/i.test(level)
      ? "error"
      : /^warn/i.test(level)
        ? "warning"
        : /^(debug|trace)/i.test(level)
          ? "debug"
          : "info";
  const rank = Number(level);
  if (topic === "_log") return rank <= 3 ? "error" : rank === 4 ? "warning" : rank < 7 ? "info" : "debug";
  // ROS 2 counts in tens, ROS 1 in powers of two, and Foxglove in ones.
  const [info, warning, error] = rank >= 10 && rank !== 16 ? [20, 30, 40] : text.path === "msg" ? [2, 4, 8] : [2, 3, 4];
  return rank >= error ? "error" : rank >= warning ? "warning" : rank >= info ? "info" : "debug";
}

/** The log lines of all datasets that hold some text, in time order. */
export function logs({ datasets, reader }: Runtime, { filter, range }: RequestOf<"logs">): Listing<LogLine> {
  const wanted = filter.toLowerCase();
  const lines: LogLine[] = [];
  let total = 0;
  for (const { name: dataset, topics, displayOffsetNs: offsetNs } of datasets) {
    for (const topic of topics) {
      const fields = logFieldsOf(topic);
      if (!fields) continue;
      const limit = lines.length + MOST_ITEMS;
      for (const row of unwrap(reader.rangeQuery(topic.id, range && toStoredRange(range, offsetNs)))) {
        const text = row.get(fields.text);
        if (typeof text !== "string" || !text.toLowerCase().includes(wanted)) continue;
        total++;
        if (lines.length === limit) continue;
        const level = levelOf(row.get(fields.level), topic.name, fields.text);
        lines.push({ dataset, time: row.time - offsetNs, level, text: shortened(text) });
      }
    }
  }
  return { items: lines.sort((a, b) => Number(a.time - b.time)).slice(0, MOST_ITEMS), total };
}

/** The changes of parameters during each run, and then its metadata, which holds their first values. */
export function parameters(runtime: Runtime, { filter }: RequestOf<"parameters">): Listing<Parameter> {
  const wanted = filter.toLowerCase();
  const items: Parameter[] = [];
  let total = 0;
  const add = (item: Parameter): void => {
    if (item.name.toLowerCase().includes(wanted) && total++ < MOST_ITEMS)
      items.push({ ...item, value: shortened(item.value) });
  };
  for (const { name: dataset, topics, metadata, displayOffsetNs } of runtime.datasets) {
    const changes = topics.find(({ name }) => name === "_parameters");
    for (const row of changes ? unwrap(runtime.reader.rangeQuery(changes.id)) : []) {
      for (const field of changes!.fields) {
        const value = row.get(field);
        if (value !== null) add({ dataset, name: field.path, value, time: row.time - displayOffsetNs });
      }
    }
    for (const [name, value] of metadata) add({ dataset, name, value, time: undefined });
  }
  return { items, total };
}
