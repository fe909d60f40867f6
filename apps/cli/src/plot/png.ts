import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** The font is ours, so that a plot looks the same on a machine that has none. */
const FONT_SUBSETS = ["latin", "latin-ext", "greek", "cyrillic"];

/** Renders an SVG document at twice its size. Call it once in a process. */
export async function pngOf(svg: string): Promise<Uint8Array> {
  const require = createRequire(import.meta.url);
  const read = (file: string): Promise<Buffer> => readFile(require.resolve(file));
  await initWasm(await read("@resvg/resvg-wasm/index_bg.wasm"));
  const fontBuffers = await Promise.all(
    FONT_SUBSETS.map((subset) => read(`@fontsource/inter/files/inter-${subset}-400-normal.woff2`)),
  );
  return new Resvg(svg, { fitTo: { mode: "zoom", value: 2 }, font: { fontBuffers } }).render().asPng();
}
