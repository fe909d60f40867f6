// Checks an MQTT URL, and keeps its session connected.
import { fail, type LoadOptions, ok, type Result, type StreamSource, type StreamView } from "@pj/base";
import { keepConnected, parseStreamUrl, showAddress } from "@pj/format-kit";
import { readCertificates } from "@pj/format-kit/node";
import { Session } from "./session.js";

const FILTER = /^(([^/#+]*|\+)\/)*([^/#+]*|\+|#)$/;

/** See `openStream`. */
export async function subscribe(url: string, view: StreamView, options: LoadOptions): Promise<Result<StreamSource>> {
  const parsed = parseStreamUrl(url, /^mqtts:/i.test(url) ? 8883 : 1883, options);
  if (!parsed.ok) return parsed;
  const label = showAddress(parsed.value);
  if (!FILTER.test(parsed.value.path))
    return fail("bad-url", `${label} has no valid filter; write one such as robot/imu, robot/+/imu or robot/#`);
  // At 0, a broker need not send again what a lost connection took, and keeps nothing meanwhile.
  const qos = Number(parsed.value.query.get("qos") ?? 1);
  if (qos !== 0 && qos !== 1 && qos !== 2)
    return fail("bad-url", `${label} asks for an unknown QoS; write ?qos=0, 1 or 2`);
  const certificates = await readCertificates(parsed.value);
  if (!certificates.ok) return certificates;

  const session = new Session(parsed.value, qos, certificates.value, view);
  const source = keepConnected(label, view, (attempt) => session.receive(attempt));
  const ended = source.ended.finally(() => session.discard());
  return ok({
    ended,
    async close() {
      await source.close();
      await ended;
    },
  });
}
