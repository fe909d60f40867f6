// Presents the nodes of one expression as one.
import { fail, type Field, ok, type Problem, type Result, type TopicId, type Warning, WarningLog } from "@pj/base";
import type { Node } from "./node.js";

/** The only output, or the one with a name. `spell` gives the way to write one, for the error. */
export function findOutput(
  outputs: readonly Field[],
  name: string | undefined,
  spell: (output: string) => string,
): Result<Field> {
  const found = outputs.filter(({ path }) => name === undefined || path === name);
  if (found.length === 1) return ok(found[0]!);
  const cause = name === undefined ? "there are several outputs" : `there is no output "${name}"`;
  return fail("unknown-field", `${cause}; write ${outputs.map(({ path }) => spell(path)).join(" or ")}`);
}

/** What users know as one node: the node that writes its topic, after the hidden ones of its nested calls. */
export class Group {
  readonly name: string;
  readonly nodes: readonly Node[];
  readonly #last: Node;

  constructor(name: string, nodes: readonly Node[]) {
    this.name = name;
    this.nodes = nodes;
    this.#last = nodes.at(-1)!;
  }

  get topic(): TopicId {
    return this.#last.wiring.output.topic;
  }

  get isFarBehind(): boolean {
    return this.nodes.some((node) => node.isFarBehind);
  }

  describe(): {
    name: string;
    topic: TopicId;
    outputs: readonly Field[];
    failure: Problem | undefined;
    warnings: Warning[];
  } {
    const { name, topic } = this;
    const cause = this.nodes.find((node) => node.failure)?.failure;
    const failure = cause && { code: cause.code, message: `derived series "${name}" has stopped: ${cause.message}` };
    const log = new WarningLog();
    for (const { code, message, count } of this.nodes.flatMap((node) => node.warnings))
      log.add(code, `in "${name}": ${message}`, count);
    return { name, topic, outputs: this.#last.wiring.output.fields, failure, warnings: log.list() };
  }

  findOutput(name: string | undefined): Result<Field> {
    return findOutput(this.#last.wiring.output.fields, name, (output) => `{${this.name}/${output}}`);
  }

  reads(other: Group): boolean {
    return this.nodes.some(({ producers }) => producers.includes(other.#last));
  }

  readsAnyOf(topics: readonly TopicId[]): boolean {
    return this.nodes.some(({ wiring }) => wiring.inputs.some(({ field }) => topics.includes(field.topic)));
  }

  hasLostSeries(): boolean {
    this.observe();
    return this.nodes.some(({ failure }) => failure?.code === "series-gone");
  }

  observe(): void {
    for (const node of this.nodes) node.observe();
  }

  invalidate(): void {
    for (const node of this.nodes) node.invalidate();
  }

  /** Gives whether the topic changed. */
  update(liveNowMs: number | undefined): boolean {
    const { output } = this.#last.wiring;
    const revision = output.revision;
    for (const node of this.nodes) node.update(liveNowMs);
    // Nobody else bounds the hidden topics. Their readers have seen these rows, and carry over what they need.
    for (const { wiring, lastFinalOutput } of this.nodes.slice(0, -1)) {
      const isRetaining = wiring.inputs.some(({ carriedCount, dropped }) => carriedCount + dropped > 0);
      if (isRetaining && lastFinalOutput !== undefined) wiring.output.evictBefore(lastFinalOutput);
    }
    return output.revision !== revision;
  }
}
