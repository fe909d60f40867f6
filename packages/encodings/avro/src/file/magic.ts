// What a container file starts with.

/** `Obj`, and the version. */
export const MAGIC = "Obj\x01";
