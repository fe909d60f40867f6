// A field that shows a time, and takes one as any command does, or as the axis shows it.
import type { Timestamp } from "@pj/base";
import { readTime, showExactTime } from "@pj/charts/format";
import type { VNode } from "preact";
import { timeline } from "../state/timeline.js";
import { ValueField } from "./controls.js";

interface TimeFieldProps {
  readonly label: string;
  readonly time: Timestamp;
  /** Default: the time with all its digits. */
  readonly text?: string;
  readonly onTime: (time: Timestamp) => void;
}

/** `+2s` counts from the start of the data, and a time of day means the one nearest to the time on show. */
export function TimeField({ label, time, text = showExactTime(time), onTime }: TimeFieldProps): VNode {
  const onText = (typed: string): string | undefined => {
    const read = readTime(typed, { start: timeline.dataRange.min, near: time });
    if (read.ok) onTime(read.value);
    return read.ok ? undefined : read.error.message;
  };
  return <ValueField label={label} text={text} onText={onText} />;
}
