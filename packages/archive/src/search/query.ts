import {
  ALL_TIME,
  fail,
  MAX_TIMESTAMP,
  MIN_TIMESTAMP,
  ok,
  PjError,
  type Range,
  type Result,
  type Timestamp,
  type TransformDefinition,
  unwrap,
  type Value,
} from "@pj/base";
import { BUILT_INS, type Definition, type DefinitionPlan } from "@pj/derived";
import { parseExpression, planWithConstants, type Tree } from "@pj/derived/internal/expression";
import { createJudge, type Judge } from "./judge.js";

/** A stored time, or one that counts from each recording's own start. */
export interface TimeBound {
  readonly ns: bigint;
  readonly isFromStart?: boolean | undefined;
}

/** What to search for. Unless it has a script or a transform it is plain data, and can cross to a worker. */
export interface QueryOptions {
  /** The condition. `{.key}` is a recording's metadata. */
  readonly where: string;
  /** Series that the condition may name. */
  readonly derive?: readonly Definition[] | undefined;
  readonly transforms?: readonly TransformDefinition[] | undefined;
  readonly from?: TimeBound | undefined;
  readonly to?: TimeBound | undefined;
}

/** The name of the derived series that holds the condition's value. */
export const CONDITION = "the condition";

/** The path of a stand-in series with a sample at each end of a recording, for a condition on metadata alone. */
export const SPAN_PATH = "the whole recording";

const isMetadata = (path: string): boolean => path.startsWith(".");
const nodesOf = (tree: Tree): Tree[] => (tree.kind === "call" ? [tree, ...tree.args.flatMap(nodesOf)] : [tree]);

/** A condition that has been checked, and what can be known about it before any data is seen. */
export class Query {
  readonly options: QueryOptions;
  /** The paths of stored series. In a stateless query the first one gives the rows. */
  readonly seriesPaths: readonly string[];
  /** With their dots. */
  readonly metadataPaths: readonly string[];
  /** Whether it names no series, and so holds for a whole recording or not at all. */
  readonly usesSpan: boolean;
  /** Whether a row's result depends only on its series' values at that time. */
  readonly isStateless: boolean;
  readonly mayHold: Judge;
  readonly #definitions: readonly Definition[];

  private constructor(options: QueryOptions) {
    this.options = options;
    const { where, derive = [], transforms = [] } = options;
    const tree = parseExpression(where);
    const nodes = nodesOf(tree);
    const named = nodes.flatMap((node) => (node.kind === "path" ? [node.path] : []));
    this.usesSpan = named.length > 0 && named.every(isMetadata);
    // The `&&` makes a bool of any result, so that none is left out for not fitting its type.
    const expression = `${this.usesSpan ? `{${SPAN_PATH}}` : "true"} && (${where})`;
    this.#definitions = [...derive, { name: CONDITION, expression }];

    const metadataPaths = new Set<string>();
    const { paths } = this.plan((path) => {
      metadataPaths.add(path);
      return 1;
    });
    this.metadataPaths = [...metadataPaths];
    this.seriesPaths = paths.filter((path) => !(this.usesSpan && path === SPAN_PATH));
    const added = new Set(transforms.map(({ name }) => name));
    const isTransform = (name: string): boolean =>
      added.has(name) || (name !== "abs" && BUILT_INS.some((builtIn) => builtIn.name === name));
    this.isStateless =
      !this.usesSpan && derive.length === 0 && !nodes.some((node) => node.kind === "call" && isTransform(node.name));
    this.mayHold = createJudge(tree, added);
  }

  /** Fails if the condition or a definition cannot be understood. */
  static parse(options: QueryOptions): Result<Query> {
    try {
      return ok(new Query(options));
    } catch (thrown) {
      if (!(thrown instanceof PjError)) throw thrown;
      return fail(
        thrown.code,
        thrown.message.startsWith('in "') ? thrown.message : `in "${CONDITION}": ${thrown.message}`,
      );
    }
  }

  /** A plan for one recording. Scripts keep state, so it resets them. */
  plan(metadataOf: (path: string) => Value | undefined): DefinitionPlan {
    for (const each of this.#definitions) if (typeof each === "object" && "transform" in each) each.transform.reset();
    const constantOf = (path: string): Value | undefined => (isMetadata(path) ? metadataOf(path) : undefined);
    return unwrap(planWithConstants(this.#definitions, constantOf, this.options.transforms));
  }

  /** Whether a recording's span or start is needed, which depend on all of its topics. */
  get needsTimes(): boolean {
    return this.usesSpan || this.options.from?.isFromStart === true || this.options.to?.isFromStart === true;
  }

  /** The stored times to search in a recording with this start. */
  rangeFrom(start: Timestamp = 0n): Range<Timestamp> {
    if (!this.options.from && !this.options.to) return ALL_TIME;
    const timeOf = (bound: TimeBound | undefined, fallback: Timestamp): Timestamp =>
      bound ? bound.ns + (bound.isFromStart ? start : 0n) : fallback;
    return { min: timeOf(this.options.from, MIN_TIMESTAMP), max: timeOf(this.options.to, MAX_TIMESTAMP) };
  }
}
