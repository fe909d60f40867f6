// VitePress's settings.
import { slug } from "github-slugger";

export const siteConfig = (sidebar) => ({
  title: "pj-datastore",
  description: "A columnar time-series store for robot, drone and vehicle telemetry",
  markdown: {
    // The pages are also read on GitHub, so a link to a heading must mean the same in both.
    anchor: { slugify: slug },
    // `{series}` is the manual's own notation, not a list of attributes or a template.
    attrs: { disable: true },
    config(markdown) {
      markdown.renderer.rules.code_inline = (tokens, i) =>
        `<code v-pre>${markdown.utils.escapeHtml(tokens[i].content)}</code>`;
    },
  },
  vite: { logLevel: "error" },
  themeConfig: {
    search: { provider: "local" },
    outline: [2, 3],
    nav: [
      { text: "Tutorial", link: "/tutorial" },
      { text: "Manual", link: "/#manual" },
      { text: "API", link: "/api/" },
    ],
    sidebar,
  },
});
