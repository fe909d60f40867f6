import { onTestFinished } from "vitest";

/** Opens a live source against a view that keeps all it is told. The source is closed when the test ends. */
export async function probeStream(plugin, url, { wantsTopic, sync, ...options } = {}) {
  const waiters = new Set();
  const note = (list, entry) => {
    list.push(entry);
    for (const waiter of waiters) waiter();
  };
  const probe = {
    messages: [],
    statuses: [],
    warnings: [],
    metadata: {},
    /** While this is a promise, the source is asked to wait for it. */
    room: undefined,
    source: undefined,
    texts: () => probe.messages.map(({ text }) => text),
    port: () => Number(/:(\d+)/.exec(probe.statuses[0])[1]),
    until: (holds) =>
      new Promise((resolve) => {
        const waiter = () => holds() && waiters.delete(waiter) && resolve(undefined);
        waiters.add(waiter);
        waiter();
      }),
    received: (count) => probe.until(() => probe.messages.length >= count),
    told: (start, count = 1) =>
      probe.until(() => probe.statuses.filter((text) => text.startsWith(start)).length >= count),
  };
  const view = {
    deliver(channel, message) {
      note(probe.messages, { ...channel, ...message, text: new TextDecoder().decode(message.payload) });
      return !probe.room;
    },
    async deliverBytes(channel, pieces, start) {
      for await (const payload of pieces) view.deliver({ ...channel, ...start }, { payload });
    },
    wantsTopic,
    sync,
    setBacklog: (count) => (probe.backlog = count),
    drained: async () => probe.room,
    status: (text) => note(probe.statuses, text),
    warn: (code, message, count = 1) => note(probe.warnings, { code, message, count }),
    setMetadata: (key, value) => (probe.metadata[key] = value),
  };
  const opened = await plugin.openStream(url, view, options);
  if (!opened.ok) throw Object.assign(new Error(opened.error.message), { code: opened.error.code });
  probe.source = opened.value;
  onTestFinished(() => opened.value.close());
  return probe;
}
