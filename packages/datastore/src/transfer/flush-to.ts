/** Moves rows between engines, which is how a paused source catches up. */
import { fail, OK, ok, type Result, type TopicId } from "@pj/base";
import type { Catalog } from "../catalog/catalog.js";
import type { Topic } from "../catalog/topic.js";
import { copyTopic } from "./copy-topic.js";

function checkMatch(source: Topic, match: Topic | undefined): Result {
  const mismatch = (what: string): Result =>
    fail("mismatch", `the target engine has no ${what}; create it there with the same id, name and type`);
  const { id, name } = source.info;
  if (match?.info.name !== name) return mismatch(`topic "${name}" with the id ${id}`);
  for (const field of source.fields.list()) {
    const other = match.fields.resolve(field);
    if (other?.path === field.path && other.type === field.type) continue;
    return mismatch(`${field.type} field "${field.path}" with the id ${field.id} in topic "${name}"`);
  }
  return OK;
}

/** Moves all committed rows to the matching topics of another catalog, or none. See `DataEngine.flushTo`. */
export function flushTo(source: Catalog, target: Catalog): Result<TopicId[]> {
  if (source === target) return fail("bad-argument", "an engine cannot flush to itself; pass another engine");
  const moves: [Topic, Topic][] = [];
  for (const topic of source.topics.list().filter(({ store }) => !store.isEmpty)) {
    const match = target.topics.find(topic.info.id);
    const checked = checkMatch(topic, match);
    if (!checked.ok) return checked;
    moves.push([topic, match!]);
  }
  for (const [topic, match] of moves) {
    const { floor } = topic.store;
    copyTopic(match, topic, topic.fields.list(), 0n);
    topic.clear();
    topic.evictBefore(floor);
  }
  return ok(moves.map(([topic]) => topic.info.id));
}
