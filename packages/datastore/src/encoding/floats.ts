/** Reads and writes the plain floats that several encodings keep in their tables. */
import type { Profile } from "./encoding.js";

/** The bytes that one of the profiled values takes when it is stored as it is. */
export function floatBytes(profile: Profile): number {
  return profile.isFloat32 ? 4 : 8;
}

/** Reads a float of 4 or 8 bytes. */
export function readFloat(view: DataView, byteOffset: number, byteWidth: number): number {
  return byteWidth === 4 ? view.getFloat32(byteOffset, true) : view.getFloat64(byteOffset, true);
}

/** Writes a float of 4 or 8 bytes. */
export function writeFloat(view: DataView, byteOffset: number, byteWidth: number, value: number): void {
  if (byteWidth === 4) view.setFloat32(byteOffset, value, true);
  else view.setFloat64(byteOffset, value, true);
}
