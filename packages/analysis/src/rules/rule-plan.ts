// Turns a rules file into one plan of derived series, and finds which part of it each rule needs.
import { PjError, type TransformDefinition, unwrap, type Value } from "@pj/base";
import type { Definition, DefinitionPlan } from "@pj/derived";
import {
  conditionOf,
  dependenciesOf,
  isMetadata,
  parseExpression,
  pathsIn,
  planWithConstants,
  SPAN_PATH,
} from "@pj/derived/internal/parts";
import type { RuleFile } from "./parse-rules.js";
import type { Rule, Source } from "./rule.js";

/** A rule, with what it reads. */
export interface PlannedRule extends Rule {
  /** What breaks a `never` rule, its `while` included. */
  readonly condition: string | undefined;
  /** The paths of the series that it judges, and of the bools of its `while`. */
  readonly subject: string;
  readonly during: string | undefined;
  /** The paths that it names itself, stored or derived. */
  readonly namedPaths: readonly string[];
  /** The definitions that it needs, by name, and those among them that are not its own. */
  readonly names: readonly string[];
  readonly derive: readonly Definition[];
  /** The paths of the stored series that it needs, and of the metadata, with their dots. */
  readonly seriesPaths: readonly string[];
  readonly metadataPaths: readonly string[];
}

/** A definition that is sound by itself. */
interface Checked {
  readonly definition: Definition;
  readonly metadataPaths: readonly string[];
}

/** Adds a line to what is wrong with an expression. The name that a rule's own series has here would only confuse. */
function at<T>({ where }: Source, check: () => T): T {
  try {
    return check();
  } catch (thrown) {
    if (!(thrown instanceof PjError)) throw thrown;
    throw new PjError(thrown.code, `${where}: ${withoutOwnName(thrown.message)}`);
  }
}

/** A message of the derived engine, without the name under which it knows a rule's series. */
export function withoutOwnName(message: string): string {
  return message.replace(/^(?:in "\(rule \d+ \w+\)"|derived series "\(rule \d+ \w+\)" has stopped): /, "");
}

/** The definitions of a rules file, checked before any data is seen. */
export class RulePlan {
  readonly rules: readonly PlannedRule[];
  readonly seriesPaths: readonly string[];
  readonly metadataPaths: readonly string[];
  /** Whether a condition names only metadata, and so holds for a recording's whole span or not at all. */
  readonly usesSpan: boolean;
  readonly #transforms: readonly TransformDefinition[];
  readonly #checked = new Map<string, Checked>();
  readonly #plain: DefinitionPlan;

  constructor(file: RuleFile, derive: readonly Definition[], transforms: readonly TransformDefinition[]) {
    this.#transforms = transforms;
    const shared = [
      ...derive.map((definition) => this.#add(definition)),
      ...file.derive.map((source) => at(source, () => this.#add(source.text))),
    ];
    const drafts = file.rules.map((rule, i) => this.#draft(rule, i));
    this.#plain = this.#planWith(() => undefined);
    this.rules = drafts.map((rule) => {
      const { names, paths } = dependenciesOf(this.#plain, rule.during ? [rule.during, rule.subject] : [rule.subject]);
      return {
        ...rule,
        names,
        derive: shared.filter((name) => names.includes(name)).map((name) => this.#checked.get(name)!.definition),
        seriesPaths: paths.filter((path) => path !== SPAN_PATH),
        metadataPaths: [...new Set(names.flatMap((name) => this.#checked.get(name)!.metadataPaths))],
      };
    });
    this.seriesPaths = [...new Set(this.rules.flatMap((rule) => rule.seriesPaths))];
    this.metadataPaths = [...new Set(this.rules.flatMap((rule) => rule.metadataPaths))];
    this.usesSpan = this.#plain.paths.includes(SPAN_PATH);
  }

  /** The plan for one recording, whose metadata are its constants. */
  planFor(metadataOf: (key: string) => Value | undefined): DefinitionPlan {
    return this.metadataPaths.length === 0 ? this.#plain : this.#planWith(metadataOf);
  }

  /** A key that is absent gets a stand-in, as no rule that needs it is run. */
  #planWith(metadataOf: (key: string) => Value | undefined): DefinitionPlan {
    const definitions = Array.from(this.#checked.values(), ({ definition }) => definition);
    const constantOf = (path: string): Value | undefined =>
      isMetadata(path) ? (metadataOf(path.slice(1)) ?? 1) : undefined;
    return unwrap(planWithConstants(definitions, constantOf, this.#transforms));
  }

  #add(definition: Definition): string {
    const metadataPaths: string[] = [];
    const constantOf = (path: string): Value | undefined =>
      isMetadata(path) ? metadataPaths.push(path) && 1 : undefined;
    const name = unwrap(planWithConstants([definition], constantOf, this.#transforms)).names[0]!;
    if (this.#checked.has(name)) throw new PjError("duplicate-name", `"${name}" is defined twice; rename one`);
    this.#checked.set(name, { definition, metadataPaths });
    return name;
  }

  #draft(rule: Rule, index: number): Omit<PlannedRule, "names" | "derive" | "seriesPaths" | "metadataPaths"> {
    const { never, series, while: holds } = rule;
    const namedPaths: string[] = [];
    const define = (source: Source, part: string, expressionOf: () => string): string =>
      at(source, () => {
        for (const path of pathsIn(parseExpression(source.text))) if (!isMetadata(path)) namedPaths.push(path);
        return this.#add({ name: `(rule ${index + 1} ${part})`, expression: expressionOf() });
      });
    // It comes first, as it is also a part of the condition, and a fault in it should get its own line.
    const during = holds && define(holds, "while", () => conditionOf(holds.text));
    const gatingPaths = namedPaths.splice(0);
    const condition = never && (holds ? `(${never.text}) && (${holds.text})` : never.text);
    // A plain path is judged as it is, with no copy made.
    const path = series && !series.text.includes("{") ? series.text : undefined;
    const source = never ?? series!;
    const subject = path ?? define(source, "subject", () => (condition ? conditionOf(condition) : source.text));
    if (path !== undefined) namedPaths.push(path);
    return { ...rule, condition, subject, during, namedPaths: [...new Set([...namedPaths, ...gatingPaths])] };
  }
}
