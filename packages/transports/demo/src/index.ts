// `@pj/demo`: a simulated flight, as a recording and as a live source.
export { calmFlight, demoFlight } from "./demo-flight.js";
export { demoStream } from "./demo-stream.js";
