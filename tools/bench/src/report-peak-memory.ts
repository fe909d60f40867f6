// Loaded with `--import` into a process under test. When that exits, its peak resident bytes go to file descriptor 3.
import { existsSync, readFileSync, writeSync } from "node:fs";

const STATUS = "/proc/self/status";

process.on("exit", () => {
  // On Linux `maxRSS` starts from that of the parent.
  const own = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1] : undefined;
  writeSync(3, String(Number(own ?? process.resourceUsage().maxRSS) * 1024));
});
