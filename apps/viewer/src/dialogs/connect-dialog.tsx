// The dialog that connects to live sources, and lists them.
import { type LoadOptions, messageOf } from "@pj/base";
import { Unplug } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../shell/controls.js";
import { describeSource } from "../shell/live-state.js";
import { ask, catalog, status } from "../state/connection.js";
import { liveInputs } from "../state/inputs.js";
import { openDialog } from "../state/open-views.js";
import { recall, remember } from "../state/preferences.js";
import { inControls, type ReadingOption } from "../state/reading-options.js";
import { OptionFields } from "./option-fields.js";

const SHOWN: readonly ReadingOption[] = ["encoding", "timeField", "timeUnit"];

/** As `pj view` has by default, since a source may run for days. */
const MOST_BYTES = 2 ** 30;

const EXAMPLES: Record<string, string> = {
  udp: "udp://127.0.0.1:9870",
  ws: "ws://localhost:8765",
  mqtt: "mqtt://localhost/#",
  zmq: "zmq://localhost:9872",
  demo: "demo://",
};

async function disconnect(source: string): Promise<void> {
  await ask("disconnect", { source });
  const { [source]: _closed, ...others } = liveInputs.value;
  liveInputs.value = others;
}

/** It offers what the engine in use can open: in a browser that is less than in `pj view`. */
export function ConnectDialog(): VNode {
  const { schemes } = catalog.value;
  const examples = schemes?.flatMap((scheme) => EXAMPLES[scheme] ?? []) ?? [];
  const [url, setUrl] = useState(recall("localStorage", "live-url") ?? "");
  const [options, setOptions] = useState<LoadOptions>({});
  const [failure, setFailure] = useState<string | undefined>(undefined);
  const fail = (thrown: unknown): void => setFailure(inControls(messageOf(thrown)));
  const connect = async (): Promise<void> => {
    const input = { url: url.trim(), options: { ...options, maxMemoryBytes: MOST_BYTES } };
    const name = await ask("connect", input);
    liveInputs.value = { ...liveInputs.value, [name]: input };
    // The name is the URL without its secrets.
    if (name.includes("://")) remember("localStorage", "live-url", name);
    openDialog.value = undefined;
  };
  const submit = (): void => void (url.trim() !== "" && connect().catch(fail));
  return (
    <Dialog title="Live sources" kind="connect">
      {status.value?.live?.sources.map((source) => (
        <p key={source.name} class="source">
          <span>
            <b>{source.name}</b> <span class="note">{describeSource(source)}</span>
          </span>
          {!source.hasEnded && source.name in liveInputs.value && (
            <Button label="Disconnect" icon={Unplug} onClick={() => void disconnect(source.name).catch(fail)} />
          )}
        </p>
      ))}
      {schemes ? (
        <>
          <div
            class="form"
            onKeyDown={({ key, target }) => key === "Enter" && target instanceof HTMLInputElement && submit()}
          >
            <label>
              <span>URL</span>
              <input
                class="input code"
                list="live-urls"
                autofocus
                spellcheck={false}
                placeholder={examples[0]}
                value={url}
                onInput={(event) => setUrl(event.currentTarget.value)}
              />
            </label>
            <datalist id="live-urls">
              {examples.map((example) => (
                <option key={example} value={example} />
              ))}
            </datalist>
            <OptionFields shown={SHOWN} options={options} onChange={setOptions} />
          </div>
          {failure && (
            <p class="code-note error" role="alert">
              {failure}
            </p>
          )}
          <footer>
            <span class="note">From here: {schemes.filter((scheme) => scheme !== "stdin").join(", ")}.</span>
            <Button label="Connect" look="primary" isDisabled={url.trim() === ""} onClick={submit} />
          </footer>
        </>
      ) : (
        <p>
          This <code>pj view</code> receives only what its command line names. To connect from the page, start it with{" "}
          <code>--allow-connect</code>.
        </p>
      )}
    </Dialog>
  );
}
