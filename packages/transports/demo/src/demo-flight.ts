// The simulated flight as a recording.
import { OK, type Result, type SourceView, unwrap } from "@pj/base";
import { FLIGHT_SECONDS, FLIGHT_TOPICS } from "./flight.js";

function write(view: SourceView, wind: number): Result {
  view.setMetadata("vehicle", "simulated quadcopter");
  for (const flown of FLIGHT_TOPICS.filter(({ name }) => view.wantsTopic(name))) {
    const topic = unwrap(view.ensureTopic(flown.name));
    for (let row = 0; row < FLIGHT_SECONDS * flown.rateHz; row++) {
      const record = flown.at(row / flown.rateHz, wind);
      unwrap(view.appendRecord(topic, BigInt((row * 1e9) / flown.rateHz), Object.keys(record), Object.values(record)));
    }
  }
  return OK;
}

/** A simulated one-minute flight that meets a gust, to load in place of a file. */
export const demoFlight: { readonly name: string; write(view: SourceView): Result } = {
  name: "demo",
  write: (view) => write(view, 1),
};

/** The same flight with no gust, to compare it with. */
export const calmFlight: typeof demoFlight = { name: "calm", write: (view) => write(view, 0) };
