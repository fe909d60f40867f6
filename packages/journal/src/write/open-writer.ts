// Starts a writer: takes the lock, checks the folder and recovers.
import type { LogWriter, Result } from "@pj/base";
import { attempt } from "../failure.js";
import { checkWritable, createIdentity, readId } from "../folder/identity.js";
import type { JournalPorts } from "../ports.js";
import { JournalWriter } from "./journal-writer.js";
import { recover } from "./recover.js";
import { Retention } from "./retention.js";
import { type JournalOptions, settingsOf } from "./settings.js";

/** What `openJournalWriter` does, on any ports. */
export async function openWriter(ports: JournalPorts, options: JournalOptions = {}): Promise<Result<LogWriter>> {
  const { folder } = ports;
  const { onState = () => {}, onWarning = () => {} } = options;
  let unlock: (() => Promise<void>) | undefined;
  onState("starting");
  const opened = await attempt(folder.path, "write-failed", async () => {
    const settings = settingsOf(options);
    await checkWritable(folder);
    await folder.make();
    unlock = await folder.lock();

    onState("recovering");
    const id = (await readId(folder)) ?? (await createIdentity(folder));
    const nextOffset = await recover(ports, id, onWarning);
    const retention = new Retention(ports, settings);
    await retention.survey();
    await retention.apply(nextOffset);
    return new JournalWriter(ports, settings, { id, nextOffset, retention, unlock });
  });
  if (!opened.ok) {
    onState("stopping");
    await unlock?.().catch(() => {});
  }
  onState(opened.ok ? "running" : "stopped");
  return opened;
}
