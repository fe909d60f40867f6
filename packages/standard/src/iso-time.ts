import { type LoadOptions, OK, type Result, type Timestamp, unwrap } from "@pj/base";

/** Reads an ISO 8601 date, to the nanosecond. One that names no zone is in `timeZone`, or in UTC. */
export async function parseIsoTime(text: string, timeZone?: string): Promise<Timestamp | undefined> {
  if (!/^\d{4}-?\d\d-?\d\d/.test(text)) return undefined;
  const { DateReader } = await import("@pj/format-kit/internal/time");
  return unwrap(DateReader.create({ timeZone })).read(text);
}

/** Tells, before any file is read, whether a pattern and a zone for date text can be used. */
export async function checkDateOptions(options: Pick<LoadOptions, "timeFormat" | "timeZone">): Promise<Result> {
  const reader = (await import("@pj/format-kit/internal/time")).DateReader.create(options);
  return reader.ok ? OK : reader;
}
