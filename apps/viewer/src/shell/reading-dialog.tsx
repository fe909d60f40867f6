// The dialog that reads a file again with other options, where it was refused or a guess was wrong.
import type { TimeUnit } from "@pj/base";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openedClient } from "../state/connection.js";
import { alreadyShown } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { chosenOptions, inControls, READING_CONTROLS, type ReadingOptions, reread } from "../state/reading-options.js";
import { clearTimeline } from "../state/timeline.js";
import { Button, Dialog } from "./controls.js";

const UNITS: readonly TimeUnit[] = ["s", "ms", "us", "ns"];

/** What each field of text shows while it is empty. */
const EXAMPLES = {
  timeColumn: "of a table, such as stamp",
  timeField: "of messages, such as header",
  timeFormat: "such as %d/%m/%Y %H:%M:%S",
  timeZone: "such as Europe/Berlin",
  textEncoding: "such as windows-1252",
};

/** An option that is left empty is chosen as it was at first. */
export function ReadingDialog(): VNode {
  const { name, loadId, reason } = reread.value!;
  const [options, setOptions] = useState<ReadingOptions>(chosenOptions.get(name) ?? {});
  const set = (change: ReadingOptions): void => setOptions({ ...options, ...change });
  const readAgain = (): void => {
    chosenOptions.set(name, options);
    openDialog.value = undefined;
    openedClient()
      .then((client) =>
        loadId === undefined ? client.reload(name, { options }) : client.retryLoad(loadId, { options }),
      )
      .then(clearTimeline, alreadyShown);
  };
  const textField = (option: keyof typeof EXAMPLES): VNode => (
    <label>
      <span>{READING_CONTROLS[option]}</span>
      <input
        class="input"
        spellcheck={false}
        placeholder={EXAMPLES[option]}
        value={options[option] ?? ""}
        onInput={({ currentTarget: { value } }) => set({ [option]: value || undefined })}
      />
    </label>
  );
  return (
    <Dialog title="Reading options" kind="reading">
      <p>
        <b>{name}</b>
        {reason && inControls(reason)}
      </p>
      <div
        class="reading-options"
        onKeyDown={({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && readAgain()}
      >
        {textField("timeColumn")}
        {textField("timeField")}
        <label>
          <span>{READING_CONTROLS.timeUnit}</span>
          <select
            value={options.timeUnit ?? ""}
            onChange={({ currentTarget: { value } }) => set({ timeUnit: UNITS.find((unit) => unit === value) })}
          >
            <option value="">Automatic</option>
            {UNITS.map((unit) => (
              <option key={unit}>{unit}</option>
            ))}
          </select>
        </label>
        {textField("timeFormat")}
        {textField("timeZone")}
        {textField("textEncoding")}
        <label>
          <span>{READING_CONTROLS.arrayLimit}</span>
          <input
            class="input"
            type="number"
            min={0}
            placeholder="64"
            value={options.arrayLimit ?? ""}
            onInput={({ currentTarget: { value } }) => set({ arrayLimit: value ? Number(value) : undefined })}
          />
        </label>
        <label>
          <span>{READING_CONTROLS.rowTime}</span>
          <input
            type="checkbox"
            checked={options.rowTime === true}
            onChange={({ currentTarget: { checked } }) => set({ rowTime: checked || undefined })}
          />
        </label>
      </div>
      <footer>
        <span class="note">What is left empty is chosen as at first.</span>
        <Button label="Read again" look="primary" onClick={readAgain} />
      </footer>
    </Dialog>
  );
}
