// `@pj/format-kit/node`: what transports need in Node.
export { listenFailure } from "./listen-failure.js";
export { type Certificates, explainTlsFailure, readCertificates } from "./tls.js";
