// Builds the site into dist/. It fails on a broken link, a page that the README does not list, or an undocumented export.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vitepress";
import { writeReference } from "./api-reference.js";
import { brokenAnchors } from "./anchors.js";
import { copyManual, sidebarOfManual } from "./manual-pages.js";

const [pages, output] = [".pages", "dist"].map((name) => join(import.meta.dirname, name));

function failOn(faults) {
  if (faults.length === 0) return;
  console.error(faults.join("\n"));
  process.exit(1);
}

rmSync(pages, { recursive: true, force: true });
const reference = await writeReference(join(pages, "api"));
const manual = sidebarOfManual();
failOn([...reference.faults, ...manual.faults, ...copyManual(pages)]);

const sidebar = { "/api/": [{ text: "Packages", items: reference.sidebar }], "/": manual.sidebar };
mkdirSync(join(pages, ".vitepress"));
writeFileSync(
  join(pages, ".vitepress/config.js"),
  `import { siteConfig } from "../../site-config.js";\nexport default siteConfig(${JSON.stringify(sidebar)});\n`,
);
await build(pages, { outDir: output });
failOn(brokenAnchors(output));
console.log(`The site is in ${output}`);
