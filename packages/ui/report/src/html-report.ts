// Writes a check as one page, which needs no script and no network.
import { type CheckResult, isProblem, type RuleResult, type RuleStatus } from "@pj/analysis";
import { showNumber } from "@pj/charts/format";
import { excerptSvg } from "./excerpt-picture.js";
import { Markup, markup } from "./markup.js";
import { REPORT_STYLE } from "./report-style.js";
import { countOf, describeCheck, describeMatch, groupedBy, MOST_LISTED } from "./wording.js";

/** How to head a report. */
export interface ReportOptions {
  /** Default: `pj check`. */
  readonly title?: string | undefined;
}

const COLUMNS: readonly RuleStatus[] = ["pass", "fail", "missing", "unreadable", "skipped"];

const badge = (status: RuleStatus): Markup => markup`<span class="status ${status}">${status}</span>`;

function rulesTable(results: readonly RuleResult[], idOf: (result: RuleResult) => string): Markup {
  const columns = COLUMNS.filter((status) => countOf(results, status) > 0);
  const rows = Array.from(groupedBy(results, "rule"), ([rule, own]) => {
    const [{ requirement }, problem] = [own[0]!, own.find(isProblem)];
    const name = problem ? markup`<a href="#${idOf(problem)}">${rule}</a>` : rule;
    const counts = columns.map((status) => markup`<td class="number">${countOf(own, status) || ""}</td>`);
    return markup`<tr><td>${name}${requirement !== rule && markup`<br><code>${requirement}</code>`}</td>${counts}</tr>\n`;
  });
  const headings = columns.map((status) => markup`<th class="number">${badge(status)}</th>`);
  return markup`<table>\n<tr><th>Rule</th>${headings}</tr>\n${rows}</table>\n`;
}

function problemSection(result: RuleResult, id: string): Markup {
  const { rule, status, requirement, message, matches, excerpts } = result;
  const more = matches.length > MOST_LISTED && `, and ${matches.length - MOST_LISTED} more`;
  const isShown = ({ from, to }: RuleResult["matches"][number]): boolean =>
    excerpts!.some(({ range }) => range.min <= from && to <= range.max);
  const note = !excerpts ? "No plot was kept of it." : !matches.every(isShown) && "The plots show the longest.";
  return markup`<section id="${id}">
<h3>${badge(status)} ${rule}</h3>
${requirement !== rule && markup`<p><code>${requirement}</code></p>`}
<p>${message}</p>
${matches.length > 1 && markup`<p class="muted">${matches.slice(0, MOST_LISTED).map(describeMatch).join(", ")}${more}</p>`}
${status === "fail" && note && markup`<p class="muted">${note}</p>`}
${excerpts?.map((excerpt) => new Markup(excerptSvg(excerpt, matches)))}</section>\n`;
}

function otherResults(results: readonly RuleResult[]): Markup {
  const rows = results.map(({ recording, rule, status, value, message }) => {
    const shown = typeof value === "number" ? showNumber(value, 6) : value?.toString();
    return markup`<tr><td>${recording}</td><td>${rule}</td><td>${badge(status)}</td><td>${shown ?? message}</td></tr>\n`;
  });
  return markup`<details><summary>Passed and skipped (${results.length})</summary>
<table>\n<tr><th>Recording</th><th>Rule</th><th>Status</th><th>Value</th></tr>\n${rows}</table></details>\n`;
}

/** The whole page. It plots each failure that has `excerpts`, which a check keeps if it is asked to. */
export function htmlReport(check: CheckResult, { title = "pj check" }: ReportOptions = {}): string {
  const { passed, results, warnings } = check;
  const problems = results.filter(isProblem);
  const ids = new Map(problems.map((result, i) => [result, `problem-${i + 1}`]));
  const idOf = (result: RuleResult): string => ids.get(result)!;
  const recordings = Array.from(groupedBy(problems, "recording"), ([name, own]) => {
    // A file that cannot be read fails every rule for one reason.
    const isOneCause =
      own.length > 1 && own.every(({ status, message }) => status === "unreadable" && message === own[0]!.message);
    const sections = isOneCause
      ? markup`<section>${own.map((result) => markup`<span id="${idOf(result)}"></span>`)}<h3>${badge("unreadable")} ${own.length} rules</h3><p>${own[0]!.message}</p></section>\n`
      : own.map((result) => problemSection(result, idOf(result)));
    return markup`<h2>${name}</h2>\n${sections}`;
  });
  const others = results.filter((result) => !isProblem(result));
  const warned = warnings.map(
    ({ code, message, count }) => markup`<li><code>${code}</code> ${message}${count > 1 && ` (${count} times)`}</li>\n`,
  );
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: ${passed ? "passed" : "failed"}</title>
<style>${new Markup(REPORT_STYLE)}</style>
<h1>${title} ${badge(passed ? "pass" : "fail")}</h1>
<p class="muted">${describeCheck(check)}</p>
${rulesTable(results, idOf)}${recordings}${others.length > 0 && otherResults(others)}
${warned.length > 0 && markup`<details><summary>Warnings (${warned.length})</summary><ul>\n${warned}</ul></details>`}
</html>
`.text;
}
