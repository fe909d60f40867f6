// The processor time that a page takes, which a busy machine changes far less than it changes a frame rate.

/** Runs `measure`, and adds to what it gives the milliseconds of the page's own thread, and of the whole browser. */
export async function withCpuTime(page, measure) {
  const [own, browser] = [
    await page.context().newCDPSession(page),
    await page.context().browser().newBrowserCDPSession(),
  ];
  await own.send("Performance.enable");
  const read = async () => {
    const [{ metrics }, { processInfo }] = [
      await own.send("Performance.getMetrics"),
      await browser.send("SystemInfo.getProcessInfo"),
    ];
    return {
      pageMs: 1000 * metrics.find(({ name }) => name === "ThreadTime").value,
      browserMs: 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    };
  };
  const before = await read();
  const result = await measure();
  const after = await read();
  await Promise.all([own.detach(), browser.detach()]);
  return { ...result, pageMs: after.pageMs - before.pageMs, browserMs: after.browserMs - before.browserMs };
}
