// Builds nodes from plans, and keeps them in the order that they must run in.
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
import type { Binding, Operand, Step } from "../expression/step.js";
import type { Join } from "../join.js";
import { number } from "../transforms/number.js";
import { findOutput, Group } from "./group.js";
import { Input, type InputSource } from "./input.js";
import { Node } from "./node.js";
import { type OutputPlace, OutputTopic } from "./output-topic.js";
import { type DisplayOffset, StoredField } from "./stored-field.js";

/** What a step needs to become nodes. */
export interface BuildOptions {
  readonly name: string;
  readonly dataset: DatasetId | undefined;
  readonly fieldOf: (path: string) => FieldHandle;
}

/** An input before it is wired. */
interface Source extends InputSource {
  readonly producer: Node | undefined;
}

/** A source, and how it follows the rows of a node if it gives none. */
type Wire = readonly [Source, Join | undefined];

/** The type in which a transform sees an input after the join. */
function joinedType([
  {
    stored: { field },
  },
  follows,
]: Wire): PrimitiveType {
  if (follows?.mode !== "linear") return field.type;
  if (field.type === "string") throw new Error(`"${field.path}" holds strings, which a linear join cannot interpolate`);
  return "float64";
}

function originOf(producer: Node): unknown {
  const { inputs, transform } = producer.wiring;
  const origins = new Set(inputs.flatMap(({ follows, origin }) => (follows ? [] : [origin])));
  return transform.keepsTime && origins.size === 1 ? [...origins][0] : producer;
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
      const node = this.#addStep(step, options, nodes, false);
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

  #addStep(step: Step, options: BuildOptions, nodes: Node[], isHidden: boolean): Node {
    if (step.inputs.length === 0) throw new Error("it has no input; give it at least one series");
    const sources = step.inputs.map((operand) => this.#sourceOf(operand, options, nodes));
    const { columns, create } = step.bind(
      sources.map(({ stored }) => ({ type: stored.field.type, isQuoted: () => stored.isQuoted })),
    );
    const parsed = (source: Source): Source => {
      const node = this.#addNode([[source, undefined]], (types) => number.create([], types), options, nodes, true);
      return this.#outputOf(node, undefined, source.label);
    };
    const wires = columns.map(({ input, parses }): Wire => [
      parses ? parsed(sources[input]!) : sources[input]!,
      step.inputs[input]!.follows,
    ]);
    return this.#addNode(wires, create, options, nodes, isHidden);
  }

  #addNode(
    wires: readonly Wire[],
    create: Binding["create"],
    options: BuildOptions,
    nodes: Node[],
    isHidden: boolean,
  ): Node {
    const { name } = options;
    const sources = wires.map(([source]) => source);
    const transform = create(
      wires.map(joinedType),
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
    const inputs = wires.map((wire) => new Input(...wire));
    const output = new OutputTopic(place, transform.outputs);
    const node = new Node(
      { inputs, transform, output },
      sources.map(({ producer }) => producer),
    );
    nodes.push(node);
    return node;
  }

  #sourceOf(operand: Operand, options: BuildOptions, nodes: Node[]): Source {
    if ("path" in operand) return this.#storedSource(options.fieldOf(operand.path), `{${operand.path}}`);
    const node = this.#addStep(operand.step, options, nodes, true);
    return this.#outputOf(node, operand.output, `what comes of ${node.wiring.inputs[0]!.label}`);
  }

  /** A hidden node is in the time domain of its first input. */
  #outputOf(node: Node, output: string | undefined, label: string): Source {
    const { dataset } = node.wiring.inputs[0]!;
    const field = unwrap(findOutput(node.wiring.output.fields, output, (name) => `.${name} after the call`));
    const stored = new StoredField(this.#hidden, field, this.#offsetOf(dataset));
    return { stored, label, dataset, origin: originOf(node), producer: node };
  }

  #storedSource({ topic, id }: FieldHandle, label: string): Source {
    const { fields, dataset, name } = unwrap(this.#reader.getMetadata(topic));
    const field: Field | undefined = fields.find((candidate) => candidate.id === id);
    if (!field) throw new PjError("unknown-field", `topic "${name}" has no field with id ${id}; use one that it lists`);
    const stored = new StoredField(this.#engine, field, this.#offsetOf(dataset));
    const producer = this.#producers.get(topic);
    return { stored, label, dataset, origin: producer ? originOf(producer) : topic, producer };
  }

  #offsetOf(dataset: DatasetId): DisplayOffset {
    const { timeDomain } = unwrap(this.#reader.getDataset(dataset));
    return () => unwrap(this.#reader.getTimeDomain(timeDomain)).displayOffsetNs;
  }
}
