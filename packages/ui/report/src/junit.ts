// Writes a check as JUnit XML, which CI systems show as tests.
import type { CheckResult, RuleResult } from "@pj/analysis";
import { type Markup, markup } from "./markup.js";
import { countOf, describeMatch, groupedBy, MOST_LISTED } from "./wording.js";

function totalsOf(results: readonly RuleResult[]): Markup {
  const [failures, errors] = [countOf(results, "fail"), countOf(results, "missing", "unreadable")];
  return markup`tests="${results.length}" failures="${failures}" errors="${errors}" skipped="${countOf(results, "skipped")}"`;
}

function caseOf({ recording, rule, status, requirement, message = "", matches }: RuleResult): Markup {
  const start = markup`    <testcase classname="${recording}" name="${rule}"`;
  if (status === "pass") return markup`${start}/>\n`;
  const lines = [requirement, message, ...matches.slice(0, MOST_LISTED).map(describeMatch)];
  if (matches.length > MOST_LISTED) lines.push(`and ${matches.length - MOST_LISTED} more`);
  const tag = status === "fail" ? "failure" : "error";
  const child =
    status === "skipped"
      ? markup`<skipped message="${message}"/>`
      : markup`<${tag} type="${status}" message="${message}">${lines.map((line) => markup`${line}\n`)}</${tag}>`;
  return markup`${start}>\n      ${child}\n    </testcase>\n`;
}

/** A suite for each recording, with a case for each rule. `fail` is a failure; `missing` and `unreadable` are errors. */
export function junitXml({ results }: CheckResult): string {
  const suites = Array.from(
    groupedBy(results, "recording"),
    ([name, own]) => markup`  <testsuite name="${name}" ${totalsOf(own)}>\n${own.map(caseOf)}  </testsuite>\n`,
  );
  const root = markup`<testsuites name="pj check" ${totalsOf(results)}>\n${suites}</testsuites>\n`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.text}`;
}
