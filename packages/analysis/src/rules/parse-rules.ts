// Reads a rules file. Whatever it does not know is an error, as a misspelt limit must not pass.
import { parseDuration, PjError } from "@pj/base";
import { Utf8Converter } from "@pj/format-kit";
import type { Bound, Limit, Rule, Source } from "./rule.js";
import { YamlEntry } from "./yaml-entry.js";

/** What a rules file holds. */
export interface RuleFile {
  readonly derive: readonly Source[];
  readonly rules: readonly Rule[];
}

const STATISTICS = ["count", "min", "max", "mean", "stddev", "rms", "gap", "p95"];
const KEYS = ["name", "never", "for", "series", "while", "optional"];
const PERCENTILE = /^p(?:100|\d?\d(?:\.\d+)?)$/;
const MOST_RULES = 1000;
const MOST_BYTES = 2 ** 20;

const sourceOf = (entry: YamlEntry): Source => ({ text: entry.text(), where: entry.where });

function durationOf(entry: YamlEntry): bigint {
  const ns = parseDuration(entry.text());
  if (ns.ok && ns.value >= 0n) return ns.value;
  throw entry.error(`"${entry.text()}" is no length of time; write 2.5s, 300ms or 10min`);
}

function boundOf(entry: YamlEntry, isGap: boolean): Bound {
  const text = entry.text();
  const value = isGap ? Number(durationOf(entry)) / 1e9 : typeof entry.value === "string" ? Number(text) : entry.value;
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isNaN(value))) return { value, text };
  throw entry.error(`${entry.key} is "${text}"; write a number`);
}

function limitOf(entry: YamlEntry): Limit {
  const bounds = entry.map(["below", "above"]);
  const [below, above] = [bounds.get("below"), bounds.get("above")].map(
    (each) => each && boundOf(each, entry.key === "gap"),
  );
  if (!below && !above) throw entry.error(`${entry.key} has no limit; write ${entry.key}: { below: 1.5 }`);
  if (below && above && below.value <= above.value)
    throw entry.error(`nothing is above ${above.text} and below ${below.text}; swap them`);
  return { statistic: entry.key, below, above };
}

function describeLimit({ statistic, above, below }: Limit): string {
  return `${statistic} ${[above && `above ${above.text}`, below && `below ${below.text}`].filter(Boolean).join(" and ")}`;
}

function ruleOf(entry: YamlEntry): Rule {
  const keys = entry.map([...KEYS, ...STATISTICS], PERCENTILE);
  const [name, never, lasting, series, during, optional] = KEYS.map((key) => keys.get(key));
  const limited = [...keys.values()].filter(({ key }) => !KEYS.includes(key));
  const stray = never ? (series ?? limited[0]) : lasting;
  if (stray)
    throw stray.error(`${stray.key} ${never ? "does not go" : "goes only"} with never; make it a rule of its own`);
  if (!never && !(series && limited.length > 0))
    throw entry.error("a rule needs never, or series and a limit such as max: { below: 1.5 }");
  if (optional && typeof optional.value !== "boolean") throw optional.error("optional must be true or false");
  const limits = limited.map(limitOf);
  const asked = never ? `never ${never.text()}` : `${series!.text()}: ${limits.map(describeLimit).join(", ")}`;
  const requirement = `${asked}${lasting ? ` for ${lasting.text()}` : ""}${during ? ` while ${during.text()}` : ""}`;
  return {
    name: name?.text() ?? requirement,
    requirement,
    isOptional: optional?.value === true,
    while: during && sourceOf(during),
    never: never && sourceOf(never),
    forNs: lasting ? durationOf(lasting) : 0n,
    series: series && sourceOf(series),
    limits,
  };
}

/** A letter that was replaced would make a comparison with text false, and so its rule pass. */
function decode(bytes: Uint8Array, fileName: string): string {
  const converter = new Utf8Converter();
  const text = [converter.convert(bytes), converter.convert()].map((part) => new TextDecoder().decode(part)).join("");
  const bad = text.search(/[\0\uFFFD]/);
  if (bad < 0) return text;
  const line = text.slice(0, bad).split("\n").length;
  throw new PjError("bad-rules", `${fileName}, line ${line}: this is not UTF-8 text; save the file as UTF-8`);
}

/** Takes YAML or JSON, as text or as a file's bytes. Throws `bad-rules` with the file's name and the line. */
export function parseRules(content: string | Uint8Array, fileName: string): RuleFile {
  if (content.length > MOST_BYTES) throw new PjError("limit", `${fileName} is over 1 MiB, and so no rules file`);
  const file = YamlEntry.parse(typeof content === "string" ? content : decode(content, fileName), fileName);
  const keys = file.map(["rules", "derive"]);
  const entries = keys.get("rules")?.list("a rule") ?? [];
  if (entries.length === 0) throw file.error("there is no rule, so nothing would be checked; list some under rules");
  if (entries.length > MOST_RULES) throw new PjError("limit", `${fileName} has over 1,000 rules; split it`);
  const rules = entries.map(ruleOf);
  const twice = rules.findIndex((rule, i) => rules.findIndex(({ name }) => name === rule.name) < i);
  if (twice >= 0) throw entries[twice]!.error(`two rules are named "${rules[twice]!.name}"; rename one`);
  return { derive: keys.get("derive")?.list("a definition").map(sourceOf) ?? [], rules };
}
