// Lets a file source write to one topic with the same calls as a parser, whose view is bound to its topic by the host.
import { type DatasetWriteView, type ObjectWriteView, type ParserView, unwrap } from "@pj/base";

/** The calls of a view that write one topic. A parser's view is one as it is. */
export type TopicView = Omit<ParserView, "pushSlice" | "pushLazy" | "setMetadata">;

/** Finds or creates a topic, and binds a source's view to it. Throws a `PjError` if the host refuses the topic. */
export function openTopic(view: DatasetWriteView & ObjectWriteView, name: string): TopicView {
  const topic = unwrap(view.ensureTopic(name));
  return {
    ensureField: (path, type, unit) => view.ensureField(topic, path, type, unit),
    appendRecord: (time, paths, values) => view.appendRecord(topic, time, paths, values),
    appendBoundRecord: (time, fields, values) => view.appendBoundRecord(topic, time, fields, values),
    appendColumns: (times, columns) => view.appendColumns(topic, times, columns),
    ensureObjectTopic: (objectName, metadata) => view.ensureObjectTopic(objectName, metadata),
    pushOwned: (objects, time, payload) => view.pushOwned(objects, time, payload),
    warn: (code, message, count) => view.warn(code, message, count),
  };
}
