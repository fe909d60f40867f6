// Parses and checks a condition once, for all the recordings that it is put to.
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
import {
  conditionOf,
  isMetadata,
  JOINS,
  mayLackRows,
  parseExpression,
  pathsIn,
  planWithConstants,
  SPAN_PATH,
  type Tree,
} from "@pj/derived/internal/parts";
import { createPruner, type Pruner } from "./pruner.js";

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

const isPrevious = (tree: Tree): boolean => tree.kind === "call" && tree.name === "previous";
const ownPath = (tree: Tree): string[] => (tree.kind === "path" ? [tree.path] : []);
const argumentsOf = (tree: Tree): readonly Tree[] => (tree.kind === "call" ? tree.args : []);
const isText = (tree: Tree): boolean => tree.kind === "constant" && typeof tree.value === "string";

/** The paths outside `previous(…)`. */
function leadsOf(tree: Tree): string[] {
  return isPrevious(tree) ? [] : [...ownPath(tree), ...argumentsOf(tree).flatMap(leadsOf)];
}

/** The paths that are used in some other way than to be compared with a text. */
function computedWith(tree: Tree): string[] {
  const args = argumentsOf(tree).map((each) => (isPrevious(each) ? (argumentsOf(each)[0] ?? each) : each));
  const comparesText = tree.kind === "call" && /^(?:[<>]=?|[=!]=)$/.test(tree.name) && args.some(isText);
  return [...ownPath(tree), ...args.filter(({ kind }) => !comparesText || kind === "call").flatMap(computedWith)];
}

const nodesOf = (tree: Tree): Tree[] => (tree.kind === "call" ? [tree, ...tree.args.flatMap(nodesOf)] : [tree]);

/** A condition that has been checked, and what can be known about it before any data is seen. */
export class Query {
  readonly options: QueryOptions;
  /** The paths of stored series. */
  readonly seriesPaths: readonly string[];
  /** The paths of the series, stored or derived, that the condition itself names. */
  readonly namedPaths: readonly string[];
  /** With their dots. */
  readonly metadataPaths: readonly string[];
  /** Whether it names no series, and so holds for a whole recording or not at all. */
  readonly usesSpan: boolean;
  /** Whether a row's result depends only on its series' values at that time. */
  readonly isStateless: boolean;
  /** Whether only the rows can tell that it has something to judge. */
  readonly mayLackRows: boolean;
  readonly mayHold: Pruner;
  readonly #definitions: readonly Definition[];
  readonly #followers: ReadonlySet<string>;
  readonly #texts: ReadonlySet<string>;

  private constructor(options: QueryOptions) {
    this.options = options;
    const { where, derive = [], transforms = [] } = options;
    const tree = parseExpression(where);
    const nodes = nodesOf(tree);
    const named = pathsIn(tree);
    this.usesSpan = named.length > 0 && named.every(isMetadata);
    this.#definitions = [...derive, { name: CONDITION, expression: conditionOf(where) }];

    const metadataPaths = new Set<string>();
    const plan = this.plan((path) => {
      metadataPaths.add(path);
      return 1;
    });
    this.metadataPaths = [...metadataPaths];
    this.mayLackRows = mayLackRows(plan);
    this.seriesPaths = plan.paths.filter((path) => !(this.usesSpan && path === SPAN_PATH));
    const added = new Set(transforms.map(({ name }) => name));
    const isTransform = (name: string): boolean =>
      added.has(name) ||
      (name !== "previous" && JOINS.has(name)) ||
      (name !== "abs" && BUILT_INS.some((builtIn) => builtIn.name === name));
    // What `previous` takes of a formula may come from any earlier row, as a result that overflows is left out.
    const keepsState = (node: Tree): boolean =>
      node.kind === "call" && (isTransform(node.name) || (isPrevious(node) && node.args[0]?.kind !== "path"));
    this.isStateless = !this.usesSpan && derive.length === 0 && !nodes.some(keepsState);
    const [leads, computed] = [leadsOf(tree), computedWith(tree)];
    this.namedPaths = [...new Set(named.filter((path) => !isMetadata(path)))];
    this.#followers = new Set(named.filter((path) => !leads.includes(path)));
    this.#texts = new Set(named.filter((path) => !computed.includes(path)));
    this.mayHold = createPruner(tree, added);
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

  /** Whether any path is named only inside `previous(…)`. */
  get hasFollowers(): boolean {
    return this.#followers.size > 0;
  }

  /** False for a path that the condition names only inside `previous(…)`. */
  givesRows(path: string): boolean {
    return !this.#followers.has(path);
  }

  /** Whether all that the query does with a path is to compare it with a text. */
  readsAsText(path: string): boolean {
    return this.#texts.has(path) && !this.options.derive?.length;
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
