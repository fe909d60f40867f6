// Tells the kind of a picture from the name that `-o` gives it.
import { extname } from "node:path";
import { PICTURE_FORMATS, type PictureFormat } from "@pj/pictures";
import { UsageError } from "../exit.js";

/** Gives nothing if there is no output, and throws for a name that is no picture's. */
export function pictureFormatOf(output: string | undefined): PictureFormat | undefined {
  if (output === undefined) return undefined;
  const format = PICTURE_FORMATS.find((name) => extname(output).toLowerCase() === `.${name}`);
  if (format) return format;
  throw new UsageError(`cannot plot to ${output}; name a .svg, .png or .html file`);
}
