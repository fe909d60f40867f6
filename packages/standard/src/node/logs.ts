import { type Log, PjError, redactUrl, type ReportView, unwrap } from "@pj/base";
import { type JournalOptions, Recorder } from "@pj/journal";

function isStream(location: string): boolean {
  if (/^nats:\/\//i.test(location)) return true;
  if (location !== "" && !location.includes("://")) return false;
  throw new PjError("bad-url", `"${redactUrl(location)}" cannot hold a journal; name a folder or nats://HOST/STREAM`);
}

/** Opens a journal for reading: a folder, or a JetStream stream at `nats://HOST/STREAM`. */
export async function openLog(location: string): Promise<Log> {
  if (isStream(location)) return unwrap(await (await import("@pj/nats/jetstream")).openStreamLog(location));
  return unwrap(await (await import("@pj/journal/node")).openJournal(location));
}

/** Opens such a journal for writing. `report` hears what recovery finds, and of each message that is left out. */
export async function openRecorder(
  location: string,
  report: Pick<ReportView, "warn">,
  options: Omit<JournalOptions, "onWarning"> = {},
): Promise<Recorder> {
  const settings: JournalOptions = { ...options, onWarning: ({ code, message }) => report.warn(code, message) };
  const writer = isStream(location)
    ? await (await import("@pj/nats/jetstream")).openStreamLogWriter(location, settings)
    : await (await import("@pj/journal/node")).openJournalWriter(location, settings);
  return new Recorder(unwrap(writer), report);
}
