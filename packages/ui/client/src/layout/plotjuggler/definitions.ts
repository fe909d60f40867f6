// Turns PlotJuggler's custom series, and the transforms of its curves, into derived series.
import type { XmlElement } from "@rgrove/parse-xml";
import type { DerivedSpec } from "../../protocol/names.js";
import { childOf, childrenOf, type LeaveOut, numberIn } from "./elements.js";

type Source = Pick<DerivedSpec, "language" | "source">;

/** The globals by which a script describes itself. Code that has variables of these names gets locals for them. */
const SETTINGS = ["name", "inputs", "join", "max_gap", "output_type"];

const COMPARISONS = new Map(Object.entries({ Equal: "==", Less: "<", LessEq: "<=", Greater: ">", GreaterEq: ">=" }));

const quoted = (text: string): string =>
  `"${text.replaceAll(/["\\]/g, "\\$&").replaceAll(/[\n\r]/g, (end) => (end === "\n" ? "\\n" : "\\r"))}"`;

function script(inputs: readonly string[], top: string, body: string): Source {
  const parameters = ["time", ...inputs.map((_, i) => (i === 0 ? "value" : `v${i}`))];
  const taken = SETTINGS.filter((setting) => new RegExp(String.raw`\b${setting}\b`).test(`${top}\n${body}`));
  const lines = [
    `inputs = { ${inputs.map(quoted).join(", ")} }`,
    taken.length > 0 && `local ${taken.join(", ")}`,
    top,
    `function calc(${parameters.join(", ")})`,
    body,
    "end",
  ];
  return { language: "lua", source: `${lines.filter(Boolean).join("\n")}\n` };
}

/** Each sample has the step `dt`, whatever its time. */
const fixedStepIntegral = (path: string, dt: number): Source =>
  script(
    [path],
    "local sum, before = 0, nil",
    `  sum, before = sum + (before and (before + value) / 2 * ${dt} or 0), value\n  return sum`,
  );

/** Each mean stands in the middle of its window. */
const centredAverage = (path: string, count: number): Source =>
  script(
    [path],
    "local times, values, seen = {}, {}, 0",
    [
      `  times[seen % ${count} + 1], values[seen % ${count} + 1], seen = time, value, seen + 1`,
      "  local sum = 0",
      "  for _, each in ipairs(values) do sum = sum + each end",
      `  return (time + (times[seen % ${count} + 1] or times[1])) / 2, sum / #values`,
    ].join("\n"),
  );

/** A sample goes if the line turns at it, with a step `factor` times the one before. That is known a sample later. */
const withoutOutliers = (path: string, factor: number): Source =>
  script(
    [path],
    "local a, b, c, at",
    [
      "  local isSpike = a and (c - b) * (value - c) < 0",
      `    and math.max(math.abs(c - b), math.abs(value - c)) > ${factor} * math.abs(b - a)`,
      "  local keptAt, kept = at, c",
      "  a, b, c, at = b, c, value, time",
      "  if kept and not isSpike then return keptAt, kept end",
    ].join("\n"),
  );

function comparison(x: string, options: XmlElement | undefined): string | undefined {
  const [a, b, kind = ""] = [
    numberIn(options, "valueA"),
    numberIn(options, "valueB"),
    options?.attributes["radioChecked"],
  ];
  if (a === undefined) return undefined;
  if (kind === "Range") return b === undefined ? undefined : `${x} >= ${a} && ${x} <= ${b}`;
  return COMPARISONS.has(kind) ? `${x} ${COMPARISONS.get(kind)} ${a}` : undefined;
}

/** An expression or a script, or nothing for a transform that is not known. */
function sourceOf(transform: string, options: XmlElement | undefined, path: string): string | Source | undefined {
  const x = `{${path.replaceAll(/[{}\\]/g, "\\$&")}}`;
  const number = (name: string, usual: number): number => numberIn(options, name) ?? usual;
  const is = (name: string, value = "true"): boolean => options?.attributes[name] === value;
  const count = Math.max(1, Math.round(number("value", 1)));
  const dt = is("radioChecked", "radioCustom") ? number("lineEdit", 0) : 0;
  switch (transform) {
    case "Scale/Offset":
      return `scale(${x}, ${number("value_scale", 1)}, ${number("value_offset", 0)}, ${number("time_offset", 0)})`;
    case "Absolute":
      return `abs(${x})`;
    case "Derivative":
    case "1st Derivative":
      return dt > 0 ? `derivative(${x}) * time_since_previous(${x}) / ${dt}` : `derivative(${x})`;
    case "2nd Derivative":
      return `derivative(derivative(${x}))`;
    case "Integral":
      return dt > 0 ? fixedStepIntegral(path, dt) : `integral(${x})`;
    case "Moving Average":
      return is("compensate_offset") ? centredAverage(path, count) : `moving_average(${x}, ${count})`;
    case "Moving Root Mean Squared":
      return `moving_rms(${x}, ${count})`;
    case "Moving Variance / Stdev":
      return `moving_${is("apply_sqrt") ? "stddev" : "variance"}(${x}, ${count})`;
    case "Outlier Removal":
      return withoutOutliers(path, number("value", 100));
    case "Samples Counter":
      return `sample_count(${x}, ${number("milliseconds", 1000) / 1000})`;
    case "Time Since Previous Point":
      return `time_since_previous(${x})`;
    case "Binary Filter":
      return comparison(x, options);
    default:
      return undefined;
  }
}

/** The derived series of one layout. */
export class Definitions {
  readonly #sources = new Map<string, Source>();

  get specs(): DerivedSpec[] {
    // A script is named for its file unless it names itself, and a name with a slash would lose its start.
    return [...this.#sources].map(([name, { language, source }]) => ({
      name,
      language,
      source: language === "lua" ? `name = ${quoted(name)}\n${source}` : source,
    }));
  }

  /** Adds a custom series, under its own name. */
  addSnippet(snippet: XmlElement, pathOf: (name: string) => string, leaveOut: LeaveOut): void {
    const name = snippet.attributes["name"]?.trim() ?? "";
    const text = (...tags: string[]): string => childOf(snippet, ...tags)?.text.trim() ?? "";
    const language = snippet.attributes["language"]?.trim().toLowerCase() ?? "lua";
    const additional = childOf(snippet, "additional_sources", "additionalSources");
    const others = childrenOf(additional).map((_, i) => childOf(additional, `v${i + 1}`)?.text.trim() ?? "");
    const inputs = [text("linked_source", "linkedSource"), ...others];
    if (childOf(snippet, "equation")) leaveOut(`the custom series "${name}", which is of PlotJuggler 2`);
    else if (language !== "lua") leaveOut(`the custom series "${name}", which is in ${language}; only Lua can run`);
    else if (!name || inputs.includes("")) leaveOut(`the custom series "${name}", which lacks a name or a source`);
    else this.#sources.set(name, script(inputs.map(pathOf), text("global"), text("function")));
  }

  /**
   * Adds a transformed series and gives its name, or nothing if the transform is not known. The curve's alias would not
   * do as the name, since it may be that of the series itself.
   */
  addTransform(transform: string, options: XmlElement | undefined, path: string): string | undefined {
    const found = sourceOf(transform, options, path);
    if (found === undefined) return undefined;
    const source: Source = typeof found === "string" ? { language: "expression", source: found } : found;
    const stem = `${transform.toLowerCase().replace(/ ?\/.*/, "")} of ${path}`;
    for (let n = 1; ; n++) {
      const name = n === 1 ? stem : `${stem} (${n})`;
      if ((this.#sources.get(name) ?? source).source !== source.source) continue;
      this.#sources.set(name, source);
      return name;
    }
  }
}
