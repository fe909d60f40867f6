// `@pj/server/node`: answers clients over WebSockets, behind its guards.
export type { GuardOptions } from "./guards.js";
export { listen, type Listening, type ListenOptions, type PageFile } from "./listen.js";
export { mount, type Mounted, type MountOptions, type ServerLimits } from "./mount.js";
