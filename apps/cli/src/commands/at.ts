import type { Value } from "@pj/base";
import type { SeriesInfo } from "@pj/runtime";
import type { DataFlags } from "../flags/flag-groups.js";
import { parseTime } from "../flags/parse-values.js";
import { alignColumns, printLines } from "../output/columns.js";
import { showTime, showValue } from "../output/human.js";
import { printJson } from "../output/json.js";
import type { Session } from "../session/session.js";
import { withSession } from "../session/with-session.js";

function sampleAt(
  { runtime, range }: Session,
  info: SeriesInfo,
  time: bigint,
): { time: bigint; value: Value } | undefined {
  const offsetNs = info.dataset.displayOffsetNs;
  const sample = runtime.seriesOf(info).sampleAtOrBeforeTime((range && range.max < time ? range.max : time) + offsetNs);
  if (!sample || (range && sample.time - offsetNs < range.min)) return undefined;
  return { time: sample.time - offsetNs, value: info.field.type === "bool" ? sample.value === 1 : sample.value };
}

/** `pj at`. */
export async function run(inputs: string[], flags: DataFlags & { readonly time: string }): Promise<number> {
  const time = await parseTime("--time", flags.time, flags.timeZone);
  return withSession(inputs, flags, {
    needsStart: time.isFromStart,
    show(session) {
      const at = session.timeOf(time);
      const found = session.series.map((info) => ({ info, sample: sampleAt(session, info, at) }));
      if (flags.json) {
        const series = found.map(({ info, sample }) => ({
          series: info.name,
          time: sample ? String(sample.time) : null,
          value: sample?.value ?? null,
        }));
        return printJson({ series });
      }
      const rows = found.map(({ info, sample }) =>
        sample ? [info.name, showTime(sample.time), showValue(sample.value, info.field.type)] : [info.name, "-", "-"],
      );
      printLines(alignColumns(["series", "time>", "value"], rows));
    },
  });
}
