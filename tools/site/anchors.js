// VitePress checks that a linked page exists, but not that it has the heading.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The links of a built site that name a place which their page lacks. */
export function brokenAnchors(folder) {
  const pages = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".html"))
    .map((path) => ({ url: new URL(path, "site:///"), html: readFileSync(join(folder, path), "utf8") }));
  const places = new Set(
    pages.flatMap(({ url, html }) =>
      Array.from(html.matchAll(/ id="([^"]+)"/g), ([, id]) => new URL(`#${id}`, url).href),
    ),
  );
  return pages.flatMap(({ url, html }) =>
    Array.from(html.matchAll(/<a [^>]*href="([^"]*#[^"]+)"/g), ([, href]) => new URL(href, url))
      .filter(({ protocol, href }) => protocol === "site:" && !places.has(href.replace("/#", "/index.html#")))
      .map(({ pathname, hash }) => `${url.pathname} links to ${pathname}${hash}, which is not there`),
  );
}
