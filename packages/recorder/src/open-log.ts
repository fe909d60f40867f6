// Opens a journal by its address, in a folder or on a NATS server.
import { type LoadOptions, type Log, PjError, redactUrl, type ReportView, unwrap } from "@pj/base";
import { type JournalOptions, Recorder } from "@pj/journal";

function isStream(address: string): boolean {
  if (/^nats:\/\//i.test(address)) return true;
  if (address !== "" && !address.includes("://")) return false;
  throw new PjError("bad-url", `"${redactUrl(address)}" cannot hold a journal; name a folder or nats://HOST/STREAM`);
}

/** Opens a journal for reading: a folder, or a JetStream stream at `nats://HOST/STREAM`. */
export async function openLog(address: string): Promise<Log> {
  if (isStream(address)) return unwrap(await (await import("@pj/nats/jetstream")).openStreamLog(address));
  return unwrap(await (await import("@pj/journal/node")).openJournal(address));
}

/**
 * Opens such a journal for writing. `report` hears what recovery finds, and of each message that is left out. The
 * options in `reading` are kept with the messages.
 */
export async function openRecorder(
  address: string,
  report: Pick<ReportView, "warn">,
  { reading, ...options }: Omit<JournalOptions, "onWarning"> & { readonly reading?: LoadOptions | undefined } = {},
): Promise<Recorder> {
  const settings: JournalOptions = { ...options, onWarning: ({ code, message }) => report.warn(code, message) };
  const writer = isStream(address)
    ? await (await import("@pj/nats/jetstream")).openStreamLogWriter(address, settings)
    : await (await import("@pj/journal/node")).openJournalWriter(address, settings);
  return new Recorder(unwrap(writer), report, reading && { ...reading, dbc: undefined });
}
