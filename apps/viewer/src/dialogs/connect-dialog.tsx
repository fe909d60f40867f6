// The dialog that connects to live sources, and lists them.
import { type LoadOptions, messageOf } from "@pj/base";
import { choosePort } from "@pj/serial/web";
import { Unplug, Usb } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog } from "../shell/controls.js";
import { describeSource } from "../shell/live-state.js";
import { status } from "../state/connection.js";
import { liveInputs } from "../state/inputs.js";
import { openDialog } from "../state/open-views.js";
import { recall } from "../state/preferences.js";
import { inControls, type ReadingOption } from "../state/reading-options.js";
import { connectTo, disconnectFrom, liveSchemes, type Schemes } from "../work/live.js";
import { OptionFields } from "./option-fields.js";

const SHOWN: readonly ReadingOption[] = ["encoding", "timeField", "timeUnit", "splitBy"];

const EXAMPLES: Record<string, string> = {
  udp: "udp://127.0.0.1:9870",
  ws: "ws://localhost:8765",
  rosbridge: "rosbridge://localhost:9090",
  mqtt: "mqtt://localhost/#",
  zmq: "zmq://localhost:9872",
  demo: "demo://",
};

/** It offers what the browser can open, and what the page's `pj view` allows. */
export function ConnectDialog(): VNode {
  const [{ local, served }, setSchemes] = useState<Schemes>({ local: [], served: [] });
  useEffect(() => void liveSchemes().then(setSchemes), []);
  const schemes = [...new Set([...served, ...local])];
  const examples = schemes.flatMap((scheme) => EXAMPLES[scheme] ?? []);
  const [url, setUrl] = useState(recall("localStorage", "live-url") ?? "");
  const [options, setOptions] = useState<LoadOptions>({});
  const [failure, setFailure] = useState<string | undefined>(undefined);
  const fail = (thrown: unknown): void => setFailure(inControls(messageOf(thrown)));
  const submit = (): void => {
    if (url.trim() === "") return;
    connectTo(url.trim(), options).then(() => (openDialog.value = undefined), fail);
  };
  const chooseSerial = (): void => void choosePort().then((port) => port && setUrl(`${port}?baud=115200`), fail);
  return (
    <Dialog title="Live sources" kind="connect">
      {status.value?.live?.sources.map((source) => (
        <p key={source.name} class="source">
          <span>
            <b>{source.name}</b> <span class="note">{describeSource(source)}</span>
          </span>
          {!source.hasEnded && source.name in liveInputs.value && (
            <Button label="Disconnect" icon={Unplug} onClick={() => void disconnectFrom(source.name).catch(fail)} />
          )}
        </p>
      ))}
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
      <p class="note">
        This page opens {schemes.map((scheme) => `${scheme}://`).join(", ")}.
        {served.length === 0 && (
          <>
            {" "}
            For UDP, MQTT and others, run <code>pj view --allow-connect</code>.
          </>
        )}
      </p>
      {failure && (
        <p class="code-note error" role="alert">
          {failure}
        </p>
      )}
      <footer>
        <span>
          {local.includes("serial") && <Button label="Choose a serial port" icon={Usb} onClick={chooseSerial} />}
        </span>
        <Button label="Connect" look="primary" isDisabled={url.trim() === ""} onClick={submit} />
      </footer>
    </Dialog>
  );
}
