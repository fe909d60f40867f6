// Renders SVG as PNG.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** The font is ours, so that a plot looks the same on a machine that has none. */
const FONT_FILES = ["latin", "latin-ext", "greek", "cyrillic"].flatMap((subset) =>
  [400, 600].map((weight) => `@fontsource/inter/files/inter-${subset}-${weight}-normal.woff2`),
);

let fonts: Promise<Uint8Array[]> | undefined;

async function start(): Promise<Uint8Array[]> {
  const require = createRequire(import.meta.url);
  const read = (file: string): Promise<Uint8Array> => readFile(require.resolve(file));
  await initWasm(await read("@resvg/resvg-wasm/index_bg.wasm"));
  return Promise.all(FONT_FILES.map(read));
}

/** Renders an SVG document at twice its size. */
export async function pngOf(svg: string): Promise<Uint8Array> {
  const fontBuffers = await (fonts ??= start());
  const renderer = new Resvg(svg, { fitTo: { mode: "zoom", value: 2 }, font: { fontBuffers } });
  const image = renderer.render();
  const png = image.asPng();
  // No garbage collector frees WebAssembly's memory in time.
  image.free();
  renderer.free();
  return png;
}
