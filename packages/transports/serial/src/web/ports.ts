// Names the ports that a user has granted a page. Web Serial hides a port's path, so its USB ids stand for it.
import { PjError } from "@pj/base";

/** The part of Web Serial's `SerialPort` that is used. */
export interface WebPort {
  /** A new stream after each error that the port survives, and `null` once it is lost. */
  readonly readable: ReadableStream<Uint8Array> | null;
  getInfo(): { usbVendorId?: number; usbProductId?: number };
  open(options: { baudRate: number; bufferSize: number }): Promise<void>;
  close(): Promise<void>;
}

interface WebSerial {
  getPorts(): Promise<WebPort[]>;
  requestPort(): Promise<WebPort>;
}

const serialOf = (): WebSerial | undefined => (globalThis.navigator as { serial?: WebSerial } | undefined)?.serial;

/** Whether this browser has Web Serial, which it gives only to pages on localhost or HTTPS. */
export function hasWebSerial(): boolean {
  return serialOf() !== undefined;
}

function kindOf(port: WebPort): string {
  const { usbVendorId, usbProductId = 0 } = port.getInfo();
  const hex = (id: number): string => id.toString(16).padStart(4, "0");
  return usbVendorId === undefined ? "port" : `usb-${hex(usbVendorId)}-${hex(usbProductId)}`;
}

/** The granted ports that are plugged in, by their URLs. The second of a kind ends in `-2`. */
export async function grantedPorts(): Promise<Map<string, WebPort>> {
  const ports = (await serialOf()?.getPorts()) ?? [];
  return new Map(
    ports.map((port, place) => {
      const before = ports.slice(0, place).filter((other) => kindOf(other) === kindOf(port)).length;
      return [`serial://${kindOf(port)}${before > 0 ? `-${before + 1}` : ""}`, port];
    }),
  );
}

/** Lets the user choose a port, and gives its URL, or nothing if they choose none. Call it in a page, from a click. */
export async function choosePort(): Promise<string | undefined> {
  const serial = serialOf();
  if (!serial)
    throw new PjError("unsupported", "this browser has no Web Serial; use Chrome or Edge, on localhost or HTTPS");
  const chosen = await serial.requestPort().catch((thrown: unknown) => {
    if ((thrown as DOMException).name !== "NotFoundError") throw thrown;
  });
  return [...(await grantedPorts())].find(([, port]) => port === chosen)?.[0];
}
