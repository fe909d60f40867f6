// The dialog that reads a file again with other options, where it was refused or a guess was wrong.
import type { LoadOptions } from "@pj/base";
import { showExactTime, showValue, unitOf } from "@pj/charts/format";
import type { Client, FilePreview } from "@pj/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog } from "../shell/controls.js";
import { openedClient } from "../state/connection.js";
import { chosenOptions } from "../state/inputs.js";
import { alreadyShown, attempt } from "../state/notices.js";
import { openDialog } from "../state/open-views.js";
import { inControls, type ReadingOption, reread } from "../state/reading-options.js";
import { clearTimeline } from "../state/timeline.js";
import { useQuery } from "../state/use-query.js";
import { loadLocally } from "../work/files.js";
import { OptionFields } from "./option-fields.js";

const SHOWN: readonly ReadingOption[] = [
  "timeColumn",
  "timeField",
  "timeUnit",
  "timeFormat",
  "timeZone",
  "textEncoding",
  "splitBy",
  "arrayLimit",
  "rowTime",
];

/** The names in a text file's first line, which are all that there is to go by while it is refused. */
function columnsOf({ lines: [header = ""], fields }: FilePreview): string[] {
  const named = header.startsWith("{")
    ? []
    : header.split(/[,;\t|]/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  return [...new Set([...named, ...fields.map(({ path }) => path)])].filter(Boolean);
}

function Rows({ topics, fields, rows }: FilePreview): VNode {
  return (
    <>
      <h3>
        It is read as{" "}
        <span class="note">
          {topics.slice(0, 6).join(", ") + (topics.length > 6 ? ` and ${topics.length - 6} more` : "")}
        </span>
      </h3>
      <div class="scrolls">
        <table class="figures" aria-label="First rows">
          <thead>
            <tr>
              <th>Time, {unitOf(rows[0]?.time ?? 0n)}</th>
              {fields.map(({ path }) => (
                <th key={path}>{path}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ time, values }, row) => (
              <tr key={row}>
                <td>{showExactTime(time)}</td>
                {values.map((value, i) => (
                  <td key={i}>{value === null ? "" : showValue(value, fields[i]!.type)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** The options, beside what they make of the file. */
export function ReadingDialog(): VNode {
  const { name, loadId, engine } = reread.value!;
  const [options, setOptions] = useState<LoadOptions>(chosenOptions.value[name] ?? {});
  const [client, setClient] = useState<Client | undefined>(undefined);
  useEffect(() => void openedClient(engine).then(setClient), []);
  const preview = useQuery("previewFile", client && { file: loadId ?? name, options }, {
    settleMs: 250,
    ignoresData: true,
    client,
  });
  const { answer } = preview;
  const refusal = (preview.error ?? answer?.failure)?.message;

  const readAgain = (): void => {
    chosenOptions.value = { ...chosenOptions.value, [name]: options };
    openDialog.value = undefined;
    if (loadId === undefined) void client!.reload(name, { options }).then(clearTimeline, alreadyShown);
    else if (engine === "local") attempt(loadLocally((local) => local.retryLoad(loadId, { options })));
    else void client!.retryLoad(loadId, { options }).catch(alreadyShown);
  };
  return (
    <Dialog title={`Reading options of ${name}`} kind="reading">
      <div class="reading-body">
        <div onKeyDown={({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && readAgain()}>
          <OptionFields shown={SHOWN} options={options} columns={answer && columnsOf(answer)} onChange={setOptions} />
        </div>
        <section aria-label="Preview" aria-busy={preview.isStale}>
          {answer?.lines[0] !== undefined && (
            <>
              <h3>The file starts with</h3>
              <pre class="scrolls">{answer.lines.join("\n")}</pre>
            </>
          )}
          {answer && !refusal && <Rows {...answer} />}
          {refusal && <p class="code-note error">{inControls(refusal)}</p>}
          {answer?.warnings.slice(0, 3).map(({ message }) => (
            <p key={message} class="code-note warning">
              {inControls(message)}
            </p>
          ))}
          {!answer && !refusal && <p class="empty">Reading…</p>}
        </section>
      </div>
      <footer>
        <span class="note">What is left empty is chosen as at first.</span>
        <Button label="Read again" look="primary" isDisabled={!client} onClick={readAgain} />
      </footer>
    </Dialog>
  );
}
