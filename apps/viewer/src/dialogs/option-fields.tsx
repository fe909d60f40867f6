// The fields for the options by which a file or a live source is read.
import type { LoadOptions } from "@pj/base";
import type { VNode } from "preact";
import { READING_CONTROLS, type ReadingOption } from "../state/reading-options.js";

interface OptionFieldsProps {
  readonly shown: readonly ReadingOption[];
  readonly options: LoadOptions;
  /** The columns or fields to suggest. */
  readonly columns?: readonly string[];
  readonly onChange: (options: LoadOptions) => void;
}

const UNITS = ["s", "ms", "us", "ns"];

/** What each field of text shows while it is empty. */
const EXAMPLES: Partial<Record<ReadingOption, string>> = {
  timeColumn: "of a table, such as stamp",
  timeField: "of messages, such as header",
  timeFormat: "such as %d/%m/%Y %H:%M:%S",
  timeZone: "such as Europe/Berlin",
  textEncoding: "such as windows-1252",
  encoding: "such as json or cbor",
  splitBy: "a key, such as sensor_id",
  arrayLimit: "64",
};

function suggestionsFor(option: ReadingOption, columns: readonly string[]): readonly string[] {
  if (option === "timeZone") return Intl.supportedValuesOf("timeZone");
  if (option === "timeFormat") return ["%d/%m/%Y %H:%M:%S", "%m/%d/%Y %H:%M:%S", "%d.%m.%Y %H:%M:%S"];
  if (option === "textEncoding") return ["utf-8", "utf-16le", "windows-1252", "shift_jis", "gbk"];
  return ["timeColumn", "timeField", "splitBy"].includes(option) ? columns : [];
}

/** An option that is left empty is found from the data. */
export function OptionFields({ shown, options, columns = [], onChange }: OptionFieldsProps): VNode {
  const controlOf = (option: ReadingOption): VNode => {
    const set = (value: unknown): void => onChange({ ...options, [option]: value });
    if (option === "rowTime")
      return (
        <input
          type="checkbox"
          checked={options.rowTime === true}
          onChange={(event) => set(event.currentTarget.checked || undefined)}
        />
      );
    if (option === "timeUnit")
      return (
        <select value={options.timeUnit ?? ""} onChange={(event) => set(event.currentTarget.value || undefined)}>
          <option value="">Automatic</option>
          {UNITS.map((unit) => (
            <option key={unit}>{unit}</option>
          ))}
        </select>
      );
    const isNumber = option === "arrayLimit";
    return (
      <input
        class="input"
        type={isNumber ? "number" : "text"}
        list={`choices-${option}`}
        spellcheck={false}
        placeholder={EXAMPLES[option]}
        value={options[option] ?? ""}
        onInput={({ currentTarget: { value } }) => set(value === "" ? undefined : isNumber ? Number(value) : value)}
      />
    );
  };
  return (
    <div class="form">
      {shown.map((option) => (
        <label key={option}>
          <span>{READING_CONTROLS[option]}</span>
          {controlOf(option)}
        </label>
      ))}
      {shown.map((option) => (
        <datalist key={option} id={`choices-${option}`}>
          {suggestionsFor(option, columns).map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      ))}
    </div>
  );
}
