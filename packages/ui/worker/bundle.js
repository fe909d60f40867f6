// Makes the ready worker one classic script that needs no other file, and a module that holds that script as text.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "rolldown";

const WASM_URL = /new URL\("([^"]+\.wasm)", import\.meta\.url\)\.href/;

/** Puts each WebAssembly file that is named by its URL into the script, behind a `blob:` URL that is made on first use. */
const inlineWasm = {
  name: "inline-wasm",
  transform(code, id) {
    const [found, file] = WASM_URL.exec(code) ?? [];
    if (!found) return undefined;
    const base64 = readFileSync(createRequire(id).resolve(file), "base64");
    const bytes = `Uint8Array.from(atob("${base64}"), (letter) => letter.charCodeAt(0))`;
    const url = `(inlinedWasm ??= URL.createObjectURL(new Blob([${bytes}], { type: "application/wasm" })))`;
    return `let inlinedWasm;\n${code.replace(found, () => url)}`;
  },
};

const { output } = await build({
  input: "dist/worker.js",
  platform: "browser",
  tsconfig: false,
  plugins: [inlineWasm],
  // wasmoon asks for these only in Node.
  external: ["module", "url"],
  output: { format: "iife", codeSplitting: false, minify: true, file: "dist/standalone.js" },
});
writeFileSync("dist/worker-text.js", `export default ${JSON.stringify(output[0].code)};\n`);
