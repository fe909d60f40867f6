// Chooses the time field of a container file from its first records, as that of any table is chosen.
import { type LoadOptions, type ReportView, unwrap } from "@pj/base";
import { ByteCursor, decimalText } from "@pj/format-kit";
import { chooseTimeColumns, ROWS_TO_CHOOSE, type TimeCandidate } from "@pj/format-kit/time";
import { readPlain } from "../decode/wire.js";
import type { Plan } from "../schema/plan.js";

const withoutNull = (plan: Plan): Plan =>
  plan.kind === "optional" ? (plan.members.find((member) => member.plan.kind !== "null")?.plan ?? plan) : plan;

/** `values` are what the first records hold at one place. */
function candidatesOf(given: Plan, name: string, all: readonly unknown[]): TimeCandidate[] {
  const { kind, members, unit, logical, scale } = withoutNull(given);
  const values = all.filter((value) => value !== undefined);
  if (kind === "record" && values.length > 0)
    return members.flatMap((member) =>
      candidatesOf(
        member.plan,
        name ? `${name}.${member.name}` : member.name,
        values.map((value) => (value as Record<string, unknown>)[member.name]),
      ),
    );
  if (values.length === 0 || kind === "enum") return [{ name, kind: "other" }];
  if (kind === "string") return [{ name, kind: "text", texts: values as string[] }];
  const numbers = values.map((value) =>
    Number(logical ? decimalText((value as Uint8Array).subarray(0, 32), false, scale) : value),
  );
  return [{ name, kind: unit ? "timestamp" : "number", unit, numbers }];
}

/** Gives nothing if the row number is to be the time. Throws if an option is wrong. */
export function chooseTimeField(
  plan: Plan,
  records: readonly Uint8Array[],
  options: LoadOptions,
  report: ReportView,
): string | undefined {
  const values = records.slice(0, ROWS_TO_CHOOSE).map((record) => readPlain(plan, new ByteCursor(record)));
  const candidates = candidatesOf(plan, "", values);
  const timeColumn = options.timeColumn ?? options.timeField;
  const [index] = unwrap(chooseTimeColumns(candidates, { ...options, timeColumn }, report));
  return index === undefined ? undefined : candidates[index]!.name;
}
