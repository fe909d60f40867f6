// `@pj/http`: a file on a web server as a `ByteSource`.
export { httpSource } from "./http-source.js";
