import { fail, type Failure } from "@pj/base";

/** The error for a file of a bag recorded with `--compression-mode file`. One zstd frame cannot be read in pieces. */
export function compressedAsAWhole(file: string): Failure {
  const command = `zstd -d ${file} -o ${file.slice(0, -".zstd".length)}`;
  return fail("unsupported", `${file} is compressed as a whole; unpack it with \`${command}\``);
}
