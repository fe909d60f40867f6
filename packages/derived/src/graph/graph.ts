import {
  type DatasetId,
  type Field,
  type FieldHandle,
  PjError,
  type PrimitiveType,
  type TopicId,
  unwrap,
} from "@pj/base";
import { DataEngine, type DataReader } from "@pj/datastore";
import type { Operand, Step } from "../expression/plan.js";
import type { Join } from "../join.js";
import { findOutput, Group } from "./group.js";
import { Input } from "./input.js";
import { Node } from "./node.js";
import { type OutputPlace, OutputTopic } from "./output-topic.js";
import { type DisplayOffset, StoredField } from "./stored-field.js";

/** What a step needs to become nodes. */
export interface BuildOptions {
  readonly name: string;
  readonly dataset: DatasetId | undefined;
  readonly join: Join;
  readonly fieldOf: (path: string) => FieldHandle;
}

/** An input before it is wired. `dataset` is the visible one whose time domain it is in. */
interface Source {
  readonly stored: StoredField;
  readonly dataset: DatasetId;
  readonly producer: Node | undefined;
}

const JOIN_MODES = ["exact", "previous", "nearest", "linear"];

/** The types in which a transform sees its inputs after a join. */
function joinedTypes(sources: readonly Source[], { mode, maxGapNs = 0n }: Join): PrimitiveType[] {
  if (sources.length === 0) throw new Error("it has no input; give it at least one series");
  if (!JOIN_MODES.includes(mode)) throw new Error(`there is no join "${mode}"; use one of ${JOIN_MODES.join(", ")}`);
  if (typeof maxGapNs !== "bigint" || maxGapNs < 0n) throw new Error("maxGapNs must be a bigint, 0 or more");
  return sources.map(({ stored: { field } }, index) => {
    if (mode !== "linear" || index === 0) return field.type;
    if (field.type === "string")
      throw new Error(`"${field.path}" holds strings, which a linear join cannot interpolate`);
    return "float64";
  });
}

function originOf({ stored, producer }: Source): unknown {
  if (!producer) return stored.field.topic;
  return producer.wiring.transform.keepsTime ? producer.wiring.inputs[0].origin : producer;
}

/** Turns steps into nodes and topics, and takes them apart again. */
export class Graph {
  readonly #engine: DataEngine;
  readonly #reader: DataReader;
  /** Holds what nested calls give, each in a dataset of its own, so that no user sees them listed. */
  readonly #hidden = new DataEngine();
  readonly #producers = new Map<TopicId, Node>();

  constructor(engine: DataEngine) {
    this.#engine = engine;
    this.#reader = engine.createReader();
  }

  /** Throws, and leaves nothing behind, if the step cannot be built. */
  build(step: Step, options: BuildOptions): Group {
    const nodes: Node[] = [];
    try {
      const { node } = this.#addNode(step, options, nodes, false);
      this.#producers.set(node.wiring.output.topic, node);
      return new Group(options.name, nodes);
    } catch (thrown) {
      this.#release(nodes);
      throw thrown;
    }
  }

  remove(group: Group): void {
    this.#producers.delete(group.topic);
    this.#release(group.nodes);
  }

  #release(nodes: readonly Node[]): void {
    for (const { place, topic } of nodes.map(({ wiring }) => wiring.output)) {
      if (place.engine === this.#hidden) this.#hidden.removeDataset(place.dataset);
      else this.#engine.retireTopic(topic);
    }
  }

  #addNode(step: Step, options: BuildOptions, nodes: Node[], isHidden: boolean): { node: Node; dataset: DatasetId } {
    const { name, join } = options;
    const sources = step.inputs.map((operand) => this.#sourceOf(operand, options, nodes));
    const transform = step.create(
      joinedTypes(sources, join),
      sources.some(({ stored }) => stored.isHuge),
    );
    const paths = transform.outputs.map(({ path }) => path);
    if (paths.length === 0 || new Set(paths).size < paths.length) {
      throw new PjError("duplicate-name", `its outputs are [${paths.join(", ")}]; declare at least one, and each once`);
    }
    const dataset = (isHidden ? undefined : options.dataset) ?? sources[0]!.dataset;
    const displayOffsetNs = this.#offsetOf(dataset);
    const place: OutputPlace = isHidden
      ? { engine: this.#hidden, dataset: unwrap(this.#hidden.createDataset({ name })), name, displayOffsetNs }
      : { engine: this.#engine, dataset, name, displayOffsetNs };
    const inputs = sources.map((source) => new Input(source.stored, originOf(source), source.producer)) as [
      Input,
      ...Input[],
    ];
    const output = new OutputTopic(place, transform.outputs);
    const node = new Node(
      { inputs, join, transform, output },
      sources.map(({ producer }) => producer),
    );
    nodes.push(node);
    return { node, dataset };
  }

  #sourceOf(operand: Operand, options: BuildOptions, nodes: Node[]): Source {
    if ("path" in operand) return this.#storedSource(options.fieldOf(operand.path));
    const { node, dataset } = this.#addNode(operand.step, options, nodes, true);
    const field = unwrap(
      findOutput(node.wiring.output.fields, operand.output, (output) => `.${output} after the call`),
    );
    return { stored: new StoredField(this.#hidden, field, this.#offsetOf(dataset)), dataset, producer: node };
  }

  #storedSource({ topic, id }: FieldHandle): Source {
    const { fields, dataset, name } = unwrap(this.#reader.getMetadata(topic));
    const field: Field | undefined = fields.find((candidate) => candidate.id === id);
    if (!field) throw new PjError("unknown-field", `topic "${name}" has no field with id ${id}; use one that it lists`);
    const stored = new StoredField(this.#engine, field, this.#offsetOf(dataset));
    return { stored, dataset, producer: this.#producers.get(topic) };
  }

  #offsetOf(dataset: DatasetId): DisplayOffset {
    const { timeDomain } = unwrap(this.#reader.getDataset(dataset));
    return () => unwrap(this.#reader.getTimeDomain(timeDomain)).displayOffsetNs;
  }
}
