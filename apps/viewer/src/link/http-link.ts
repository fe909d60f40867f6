import { PjError, type Result } from "@pj/base";
import { decodeMessage, encodeMessage } from "@pj/viewer-backend/protocol";
import type { Link } from "./link.js";

/** A link to the `pj view` that served this page. */
export function httpLink(token: string): Link {
  return {
    isLocal: false,
    async send(method, request) {
      const init = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body: encodeMessage(request) };
      const response = await fetch(`api/${method}`, init).catch(() => {
        throw new PjError("disconnected", "pj view has stopped, or cannot be reached; start it and open its new URL");
      });
      if (!response.ok) throw new PjError("refused", await response.text());
      return decodeMessage(new Uint8Array(await response.arrayBuffer())) as Result<unknown>;
    },
  };
}
