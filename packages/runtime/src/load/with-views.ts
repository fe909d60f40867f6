// Puts a view of one's own between every source plugin and its host.
import type { Plugin, SourceView } from "@pj/base";
import { PluginRegistry } from "@pj/plugin-host";

/** The same plugins, whose sources write through what `wrap` makes of the host's view. */
export function withViews(plugins: PluginRegistry, wrap: (view: SourceView) => SourceView): PluginRegistry {
  const wrapped = new PluginRegistry();
  for (const plugin of plugins.list()) {
    const readFile: Plugin["readFile"] = (source, view, options) => plugin.readFile!(source, wrap(view), options);
    const readFolder: Plugin["readFolder"] = (folder, view, options) => plugin.readFolder!(folder, wrap(view), options);
    wrapped.add({ ...plugin, ...(plugin.readFile && { readFile }), ...(plugin.readFolder && { readFolder }) });
  }
  return wrapped;
}
