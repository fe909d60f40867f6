// The text of a layout file. Every released version stays readable.
import { fail, messageOf, ok, type Result } from "@pj/base";
import * as v from "valibot";
import { describeIssue } from "../protocol/schemas.js";
import type { Layout } from "./layout.js";
import { readPlotJugglerLayout } from "./plotjuggler/read-layout.js";
import { layoutSchema } from "./schema.js";
import { version1Schema } from "./version-1.js";

const FORMAT = "pj-layout";
const VERSION = 2;

const headerSchema = v.looseObject({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(1)) });

const ENCODINGS: Readonly<Record<number, string>> = { 0xff: "utf-16le", 0xfe: "utf-16be" };

/**
 * Reads a layout file, as text or bytes: one of ours, of any released version, or one of PlotJuggler's. `onLeftOut` hears
 * of each thing in the latter that a layout cannot hold.
 */
export function parseLayout(
  file: string | Uint8Array,
  onLeftOut: (message: string) => void = () => {},
): Result<Layout> {
  const text = (typeof file === "string" ? file : new TextDecoder(ENCODINGS[file[0] ?? 0]).decode(file)).trimStart();
  if (text.startsWith("<")) return readPlotJugglerLayout(text, onLeftOut);
  const refuse = (why: string): Result<never> => fail("bad-layout", `${why}; use a file that the viewer saved`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (thrown) {
    return refuse(`the layout is not JSON (${messageOf(thrown)})`);
  }
  if (!v.is(headerSchema, json)) return refuse(`this is no layout, as it lacks "format": "${FORMAT}" or a version`);
  const { format: _format, version, ...content } = json;
  if (version > VERSION)
    return fail(
      "unknown-version",
      `the layout has version ${version}, and this viewer reads up to ${VERSION}; update pj`,
    );
  const parsed = v.safeParse(version < 2 ? version1Schema : layoutSchema, content, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const isUnknownKey = issue.type === "strict_object" && issue.expected === "never";
  const fault = isUnknownKey ? `${v.getDotPath(issue)}: there is no such key` : describeIssue(parsed.issues);
  return fail("bad-layout", `the layout is wrong at ${fault}; correct it there`);
}

/** The text of a layout file. */
export function formatLayout(layout: Layout): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...layout }, undefined, 2)}\n`;
}
