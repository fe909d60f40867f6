export { calmFlight, demoFlight } from "./demo-flight.js";
export { demoStream } from "./demo-stream.js";
