// Reads only some fields of a topic that is too large for memory. The rows stay, so counts and times are still the topic's.
import type { FieldHandle, TopicId } from "@pj/base";
import type { WriteViews } from "@pj/plugin-host";

/** The paths of some fields of a topic, or `undefined` for all. */
export type FieldChoice = ReadonlySet<string> | undefined;

/** The fields that are in either choice. */
export function unionOf(a: FieldChoice, b: FieldChoice): FieldChoice {
  return a && b && new Set([...a, ...b]);
}

/** Whether `outer` has every field that `inner` has. */
export function includesAll(outer: FieldChoice, inner: FieldChoice): boolean {
  return !outer || (inner !== undefined && [...inner].every((path) => outer.has(path)));
}

/** Views that pass on only the values of the chosen fields, whatever the plugin that writes to them. */
export function withOnlyFields(views: WriteViews, fieldsOf: (topic: string) => FieldChoice): WriteViews {
  const chosen = new Map<TopicId, { readonly paths: ReadonlySet<string>; readonly ids: Set<FieldHandle["id"]> }>();
  return {
    warn: views.warn.bind(views),
    setMetadata: views.setMetadata.bind(views),
    ensureObjectTopic: views.ensureObjectTopic.bind(views),
    pushOwned: views.pushOwned.bind(views),
    pushLazy: views.pushLazy.bind(views),
    ensureTopic(name) {
      const [topic, paths] = [views.ensureTopic(name), fieldsOf(name)];
      if (topic.ok && paths && !chosen.has(topic.value)) chosen.set(topic.value, { paths, ids: new Set() });
      return topic;
    },
    ensureField(topic, path, type, unit) {
      const [field, choice] = [views.ensureField(topic, path, type, unit), chosen.get(topic)];
      if (field.ok && choice?.paths.has(path)) choice.ids.add(field.value.id);
      return field;
    },
    appendRecord(topic, time, paths, values) {
      const choice = chosen.get(topic);
      if (!choice) return views.appendRecord(topic, time, paths, values);
      return views.appendRecord(topic, time, ...keepPairs(paths, values, (path) => choice.paths.has(path)));
    },
    appendBoundRecord(topic, time, fields, values) {
      const choice = chosen.get(topic);
      if (!choice) return views.appendBoundRecord(topic, time, fields, values);
      return views.appendBoundRecord(topic, time, ...keepPairs(fields, values, ({ id }) => choice.ids.has(id)));
    },
    appendColumns(topic, times, columns) {
      const ids = chosen.get(topic)?.ids;
      return views.appendColumns(topic, times, ids ? columns.filter(({ field }) => ids.has(field.id)) : columns);
    },
  };
}

function keepPairs<K, V>(keys: readonly K[], values: ArrayLike<V>, keeps: (key: K) => boolean): [K[], V[]] {
  const kept: [K[], V[]] = [[], []];
  for (let i = 0; i < keys.length; i++) {
    if (!keeps(keys[i]!)) continue;
    kept[0].push(keys[i]!);
    kept[1].push(values[i]!);
  }
  return kept;
}
