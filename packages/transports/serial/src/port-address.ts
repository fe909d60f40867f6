// Reads the URL of a serial port.
import { fail, type LoadOptions, ok, type Result } from "@pj/base";

/** A port, and how to read it. */
export interface PortAddress {
  /** Its URL, with no query. */
  readonly label: string;
  readonly path: string;
  readonly baudRate: number;
  readonly encoding: string;
}

const DEFAULT_BAUD = 115_200;

/** Bytes that come this soon after opening are from a board that was in mid-sentence. USB adapters hold bytes for 16 ms. */
export const JOIN_MS = 40;

/** Reads `serial://PORT?baud=N`. Outside Windows, `ttyUSB0` and `dev/ttyUSB0` both mean `/dev/ttyUSB0`. */
export function parsePortUrl(url: string, options: LoadOptions, isWindows: boolean): Result<PortAddress> {
  const [, port = "", search] = /^serial:\/\/([^?]*)(?:\?(.*))?$/is.exec(url) ?? [];
  const label = `serial://${port}`;
  if (port === "") return fail("bad-url", `${label} names no port; write serial:///dev/ttyUSB0 or serial://COM3`);
  const query = new URLSearchParams(search);
  const unknown = [...query.keys()].find((key) => !["baud", "encoding"].includes(key));
  if (unknown !== undefined) return fail("bad-url", `${label} has no option "${unknown}"; it takes baud and encoding`);
  const baudRate = Number(query.get("baud") ?? DEFAULT_BAUD);
  if (!Number.isInteger(baudRate) || baudRate <= 0 || baudRate >= 2 ** 31)
    return fail("bad-url", `${label} has no valid speed; write one such as ?baud=${DEFAULT_BAUD}`);
  const isWhole = isWindows || /^[./]/.test(port);
  const path = isWhole ? port : port.includes("/") ? `/${port}` : `/dev/${port}`;
  return ok({ label, path, baudRate, encoding: query.get("encoding") ?? options.encoding ?? "text" });
}
