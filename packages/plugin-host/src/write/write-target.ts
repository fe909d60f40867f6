/** Sends a dataset's writes to the primary stores or, during a pause, to the secondary ones. */
import {
  type DatasetId,
  fail,
  type Field,
  type ObjectMetadata,
  type ObjectTopicId,
  ok,
  OK,
  type PrimitiveType,
  type Result,
  type TopicId,
} from "@pj/base";
import type { DataEngine } from "@pj/datastore";
import { mirrorDataset, mirrorField, mirrorObjectTopic, mirrorRetirements, mirrorTopic } from "./mirror.js";
import type { Stores } from "./stores.js";

/**
 * Where one dataset's writes go. Topics and fields are always created in the primary stores, which hand out the ids, and
 * then mirrored. So a handle means the same in both, whichever of them is being written.
 */
export class WriteTarget {
  readonly dataset: DatasetId;
  readonly primary: Stores;
  current: Stores;
  #secondary: Stores | undefined;
  readonly #sharedTopics = new Set<TopicId>();

  constructor(dataset: DatasetId, primary: Stores) {
    this.dataset = dataset;
    this.current = this.primary = primary;
  }

  ensureTopic(name: string): Result<TopicId> {
    const { engine, reader } = this.primary;
    if (!reader.findTopic(this.dataset, name)) {
      const created = engine.createTopic(this.dataset, { name });
      if (!created.ok) return created;
    }
    const topic = reader.findTopic(this.dataset, name)!;
    if (!this.#secondary) return ok(topic.id);
    const mirrored = mirrorTopic(this.#secondary, topic);
    if (mirrored.ok) this.#sharedTopics.add(topic.id);
    return mirrored.ok ? ok(topic.id) : mirrored;
  }

  ensureField(topic: TopicId, path: string, type: PrimitiveType, unit?: string): Result<Field> {
    const field = this.primary.writer.ensureColumn(topic, path, type, unit);
    const mirrored = field.ok && this.#secondary ? mirrorField(this.#secondary, field.value) : OK;
    return mirrored.ok ? field : mirrored;
  }

  ensureObjectTopic(name: string, metadata: ObjectMetadata | undefined): Result<ObjectTopicId> {
    const { objects } = this.primary;
    if (!objects.findTopic(this.dataset, name)) {
      const created = objects.registerTopic(this.dataset, { name, metadata });
      if (!created.ok) return created;
    }
    const topic = objects.findTopic(this.dataset, name)!;
    const mirrored = this.#secondary ? mirrorObjectTopic(this.#secondary, topic) : OK;
    return mirrored.ok ? ok(topic.id) : mirrored;
  }

  flush(): Result<TopicId[]> {
    return this.current.engine.commitChunks(this.current.writer.flushAll());
  }

  setSecondary(secondary: Stores): Result {
    if (this.current !== this.primary)
      return fail("paused", "writes go to the secondary engine now; set the target back first");
    if (secondary.engine === this.primary.engine || secondary.objects === this.primary.objects) {
      return fail("bad-argument", "the secondary engine and store are the primary ones; pass others");
    }
    const info = this.primary.reader.getDataset(this.dataset);
    if (!info.ok) return info;
    if (!secondary.reader.getDataset(this.dataset).ok) {
      const created = secondary.engine.createDataset({ id: this.dataset, name: info.value.name });
      if (!created.ok) return created;
    }
    this.#sharedTopics.clear();
    const mirrored = this.#mirror(secondary);
    if (mirrored.ok) this.#secondary = secondary;
    return mirrored;
  }

  /** Gives the topics that changed in the primary engine. */
  switchTo(engine: DataEngine): Result<TopicId[]> {
    const next = [this.primary, this.#secondary].find((stores) => stores?.engine === engine);
    if (!next) return fail("bad-argument", "this engine is not the host's; pass it to setSecondaryEngine first");
    const previous = this.current;
    const mirrored = this.#secondary ? this.#mirror(this.#secondary) : OK;
    if (!mirrored.ok) return mirrored;
    const flushed = this.flush();
    if (!flushed.ok) return flushed;
    if (previous === this.primary || next === previous) {
      this.current = next;
      return previous === this.primary ? flushed : ok([]);
    }
    const movedObjects = previous.objects.flushTo(next.objects);
    const moved = movedObjects.ok ? previous.engine.flushTo(next.engine) : movedObjects;
    if (moved.ok) this.current = next;
    return moved;
  }

  #mirror(secondary: Stores): Result {
    mirrorRetirements([this.primary, secondary], this.#sharedTopics);
    const there = mirrorDataset(this.primary, secondary, this.dataset, this.#sharedTopics);
    return there.ok ? mirrorDataset(secondary, this.primary, this.dataset, this.#sharedTopics) : there;
  }
}
