// Copies the repository's Markdown to the site's pages, with its links pointed at those, or else at the repository.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "../config/published-packages.js";
import { referencePages } from "./api-reference.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const repository = JSON.parse(read(root, "package.json")).repository.url.replaceAll(/^git\+|\.git$/g, "");
const manual = readdirSync(join(root, "docs"));

/** By its path in the repository, where each file is on the site. */
const places = new Map([
  ["README.md", "index.md"],
  ...manual.map((name) => [`docs/${name}`, name]),
  ...referencePages.flatMap(({ folder, page }) =>
    folder ? [folder, `${folder}/README.md`].map((path) => [path, page]) : [],
  ),
]);

function withSiteLinks(path, faults) {
  const relink = (target) => {
    if (/^(?:[a-z]+:|#)/.test(target)) return target;
    const [file, anchor] = target.split(/(?=#)/);
    const linked = posix.join(posix.dirname(path), file).replace(/\/$/, "");
    if (!existsSync(join(root, linked))) faults.push(`${path} links to ${target}, which is not there`);
    return (places.has(linked) ? `/${places.get(linked)}` : `${repository}/blob/main/${linked}`) + (anchor ?? "");
  };
  // Code comes first, so that what looks like a link within it is left alone.
  return read(root, path).replaceAll(/```.*?```|`[^`\n]*`|\]\(([^)\s]+)\)/gs, (all, target) =>
    target ? `](${relink(target)})` : all,
  );
}

/** Writes the manual's pages, and puts each package's README at the top of its reference. Gives the broken links. */
export function copyManual(folder) {
  const faults = [];
  for (const path of ["README.md", ...manual.map((name) => `docs/${name}`)]) {
    if (path.endsWith(".md")) writeFileSync(join(folder, places.get(path)), withSiteLinks(path, faults));
    else copyFileSync(join(root, path), join(folder, places.get(path)));
  }
  for (const { name, page, folder: home } of referencePages) {
    const opening = home ? withSiteLinks(`${home}/README.md`, faults) : `# ${name}\n`;
    writeFileSync(join(folder, page), opening + read(folder, page).replace(/^# .*/, ""));
  }
  return faults;
}

/** The groups and the pages of the README's section "Manual", and the pages that it lacks. */
export function sidebarOfManual() {
  const section = /^## Manual$(.*?)^## /ms.exec(read(root, "README.md"))[1];
  const sidebar = section.split(/^### /m).map((group) => ({
    text: group.split("\n")[0],
    items: Array.from(group.matchAll(/\[([^\]]+)\]\(docs\/([\w-]+)\.md\)/g), ([, text, page]) => ({
      text: text[0].toUpperCase() + text.slice(1),
      link: `/${page}`,
    })),
  }));
  const unlisted = manual.filter((name) => name.endsWith(".md") && !section.includes(`(docs/${name})`));
  return {
    sidebar: sidebar.filter(({ items }) => items.length > 0),
    faults: unlisted.map((name) => `the README's table of the manual lacks docs/${name}`),
  };
}
