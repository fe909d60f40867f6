// Checks a Kafka URL, and keeps its reader connected.
import { type LoadOptions, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import { keepConnected } from "@pj/format-kit";
import { Reader } from "./reader.js";
import { readSettings } from "./settings.js";

/** See `openStream`. */
export async function consume(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  const settings = await readSettings(url, options);
  if (!settings.ok) return settings;
  const reader = new Reader(settings.value, view);
  return ok(keepConnected(settings.value.label, view, (attempt) => reader.receive(attempt), { resumes: true }));
}
