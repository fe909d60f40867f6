// Gives a log's parameters and text in the form that every format has for them.
import { type SourceView, type TypedValue, unwrap, type Value } from "@pj/base";
import { ParameterValues, type Vehicle } from "@pj/format-kit/autopilot";
import { type MessageFormat, valuesOf } from "./message-format.js";

/** The messages that `SideTopics` takes. */
export const SIDE_MESSAGES: readonly string[] = ["PARM", "MSG", "VER"];

/** A DataFlash log keeps no severity, so every line has syslog's for information. */
const INFO: TypedValue = { type: "uint8", value: 6 };

const VEHICLE_OF_BUILD: Partial<Record<number, Vehicle>> = {
  1: "rover",
  2: "copter",
  3: "plane",
  4: "tracker",
  7: "sub",
  12: "blimp",
  13: "copter",
};

/** Writes `_log`, `_parameters` and the metadata, and finds out which firmware wrote the log. */
export class SideTopics {
  vehicle: Vehicle | undefined;
  readonly #view: SourceView;
  readonly #parameters: ParameterValues;

  constructor(view: SourceView) {
    this.#view = view;
    this.#parameters = new ParameterValues(view);
  }

  add(message: Uint8Array, format: MessageFormat, timeUs: number): void {
    const { Name, Value: value, Default, Message, BU } = valuesOf(message, format);
    if (format.name === "VER") this.vehicle = VEHICLE_OF_BUILD[Number(BU)] ?? this.vehicle;
    else if (typeof Message === "string") this.#addText(Message, timeUs);
    else if (Name && typeof value === "number") this.#addParameter(String(Name), value, Default, timeUs);
  }

  #addText(text: string, timeUs: number): void {
    const [, firmware] = /^(?:Ardu|APM:|Antenna)?(Copter|Plane|Rover|Sub|Tracker|Blimp) V\d/.exec(text) ?? [];
    if (firmware) {
      this.vehicle = firmware.toLowerCase() as Vehicle;
      this.#view.setMetadata("firmware", text);
    }
    this.#write("_log", timeUs, ["level", "message"], [INFO, { type: "string", value: text }]);
  }

  /** The firmware logs a parameter again whenever a ground station reads it, which is no change. */
  #addParameter(name: string, value: number, byDefault: Value | undefined, timeUs: number): void {
    const kind = this.#parameters.take(name, value);
    if (kind === "first" && byDefault !== undefined && !Number.isNaN(byDefault))
      this.#view.setMetadata(`${name}.default`, byDefault);
    if (kind === "changed")
      this.#write("_parameters", timeUs, [name], [{ type: "float32", value: Math.fround(value) }]);
  }

  #write(topic: string, timeUs: number, paths: string[], values: TypedValue[]): void {
    const view = this.#view;
    if (view.wantsTopic(topic))
      unwrap(view.appendRecord(unwrap(view.ensureTopic(topic)), BigInt(timeUs) * 1000n, paths, values));
  }
}
