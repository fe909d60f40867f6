// Counts the datagrams that the system drops before they reach us, from Linux's table of sockets.
import { readFileSync } from "node:fs";

/** The sockets on a port, by inode, with how many datagrams each has had no room for. Only Linux tells. */
function readDrops(table: string, port: number): Map<string, number> {
  try {
    const rows = readFileSync(table, "latin1")
      .split("\n")
      .slice(1)
      .map((line) => line.trim().split(/\s+/));
    const own = rows.filter((cells) => Number.parseInt(cells[1]?.split(":")[1] ?? "", 16) === port);
    return new Map(own.map((cells) => [cells[9]!, Number(cells[12])]));
  } catch {
    return new Map();
  }
}

/** Gives a function that tells how many datagrams the system has dropped, since it was last asked, for a socket just bound. */
export function watchKernelDrops(family: "udp4" | "udp6", port: number): () => number {
  const table = family === "udp4" ? "/proc/net/udp" : "/proc/net/udp6";
  // Listeners of a multicast group share their port. Inodes count up, so the highest is the newest.
  const [inode] = [...readDrops(table, port).keys()].sort((a, b) => Number(b) - Number(a));
  let seen = 0;
  return () => {
    const before = seen;
    if (inode !== undefined) seen = readDrops(table, port).get(inode) || seen;
    return seen - before;
  };
}
