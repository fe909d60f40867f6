// A field that shows a time, and takes one as any command does.
import { parseTime, type Timestamp } from "@pj/base";
import type { VNode } from "preact";
import { ValueField } from "./controls.js";

interface TimeFieldProps {
  readonly label: string;
  readonly text: string;
  readonly onTime: (time: Timestamp) => void;
}

/** On the page, a `+` is only a sign. */
export function TimeField({ label, text, onTime }: TimeFieldProps): VNode {
  const onEnter = (typed: string): boolean => {
    const time = parseTime(typed);
    if (time.ok) onTime(time.value.ns);
    return time.ok;
  };
  return <ValueField label={label} text={text} onEnter={onEnter} />;
}
