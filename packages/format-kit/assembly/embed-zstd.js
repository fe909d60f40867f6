// Takes the reference Zstandard decoder, as zstddec builds it, and embeds it in a module with its licence.
//
// We call the WebAssembly ourselves. zstddec's wrapper starts only asynchronously and by fetching a data: URL, which a
// content security policy forbids, and it ignores the decoder's errors, so that damaged data makes it loop for ever.
import { readFileSync, writeFileSync } from "node:fs";

const entry = new URL(import.meta.resolve("zstddec/stream"));
const base64 = /AGFzbQ[\w+/=]+/.exec(readFileSync(entry, "utf8"))?.[0];
if (!base64 || !WebAssembly.validate(Buffer.from(base64, "base64")))
  throw new Error(`found no WebAssembly in ${entry}`);

const licence = readFileSync(new URL("../LICENSE", entry), "utf8");
writeFileSync(
  "src/decompress/zstd-wasm.generated.ts",
  `/*! zstddec and Zstandard\n\n${licence}*/\nexport const ZSTD_WASM_BASE64: string = "${base64}";\n`,
);
