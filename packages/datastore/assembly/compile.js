// Compiles the kernels and embeds them in a module, so that no bundler has to find a .wasm file.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

let wasm;
const flags = ["-O3", "--noAssert", "--enable", "simd", "--runtime", "stub", "--importMemory", "--noExportMemory"];
const { error } = await asc.main(["assembly/kernels.ts", "--outFile", "kernels.wasm", ...flags], {
  stderr: process.stderr,
  writeFile: (_name, bytes) => void (wasm = bytes),
});
if (error) throw error;

const base64 = Buffer.from(wasm).toString("base64");
writeFileSync("src/kernels/wasm.generated.ts", `export const WASM_BASE64: string = "${base64}";\n`);
