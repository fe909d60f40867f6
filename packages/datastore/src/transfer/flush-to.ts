import { fail, OK, ok, type Result, type TopicId } from "@pj/base";
import type { Catalog } from "../catalog/catalog.js";
import type { Topic } from "../catalog/topic.js";
import { copyTopic } from "./copy-topic.js";

function checkTwin(source: Topic, twin: Topic | undefined): Result {
  const mismatch = (what: string): Result =>
    fail("mismatch", `the target engine has no ${what}; create it there with the same id, name and type`);
  const { id, name } = source.info;
  if (twin?.info.name !== name) return mismatch(`topic "${name}" with the id ${id}`);
  for (const field of source.fields.list()) {
    const other = twin.fields.resolve(field);
    if (other?.path === field.path && other.type === field.type) continue;
    return mismatch(`${field.type} field "${field.path}" with the id ${field.id} in topic "${name}"`);
  }
  return OK;
}

/** Moves all committed rows to the twin topics of another catalog, or none. See `DataEngine.flushTo`. */
export function flushTo(source: Catalog, target: Catalog): Result<TopicId[]> {
  if (source === target) return fail("bad-argument", "an engine cannot flush to itself; pass another engine");
  const moves: [Topic, Topic][] = [];
  for (const topic of source.topics.list().filter(({ store }) => !store.isEmpty)) {
    const twin = target.topics.find(topic.info.id);
    const checked = checkTwin(topic, twin);
    if (!checked.ok) return checked;
    moves.push([topic, twin!]);
  }
  for (const [topic, twin] of moves) {
    const { floor } = topic.store;
    copyTopic(twin, topic, topic.fields.list(), 0n);
    topic.clear();
    topic.evictBefore(floor);
  }
  return ok(moves.map(([topic]) => topic.info.id));
}
