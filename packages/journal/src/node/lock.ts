// Keeps a second writer out of a journal, and clears the lock of one that has died.
import { createHash, randomBytes, randomInt } from "node:crypto";
import { readdir, readFile, readlink, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PjError } from "@pj/base";

// Node has no flock. So each writer makes a claim, an empty file whose name says who it is, and then looks for the
// claims of living others. Two that start together cannot both miss each other, and no lock is ever taken over.
const CLAIM = /^writer-(\d+)-(\d*)-(\w+)-(\w*)-(\w*)-\w+\.lock$/;
const HEARTBEAT_MS = 1000;
const SILENCE_MS = 5000;
const ATTEMPTS = 3;

/** A process. All but its id and its host are empty where there is no /proc. */
type Owner = readonly [pid: string, started: string, host: string, boot: string, pidSpace: string];

const digest = (text: string): string => text && createHash("sha256").update(text).digest("hex").slice(0, 8);
const orEmpty = (reading: Promise<string>): Promise<string> => reading.catch(() => "");

/** When a process started, in ticks since boot, or `ended` for one that only waits to be reaped. */
async function startOf(pid: string): Promise<string> {
  const status = await orEmpty(readFile(`/proc/${pid}/stat`, "latin1"));
  const fields = status.slice(status.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" ? "ended" : (fields[19] ?? "");
}

async function identify(): Promise<Owner> {
  const boot = await orEmpty(readFile("/proc/sys/kernel/random/boot_id", "latin1"));
  const pidSpace = await orEmpty(readlink("/proc/self/ns/pid"));
  return [String(process.pid), await startOf("self"), digest(hostname() || "-"), digest(boot), digest(pidSpace)];
}

function exists(pid: string): boolean {
  try {
    return process.kill(Number(pid), 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Judges a writer whose process cannot be looked at, as in another container. */
async function isBeating(path: string): Promise<boolean> {
  const touchedMs = async (): Promise<number | undefined> => (await stat(path).catch(() => undefined))?.mtimeMs;
  const first = await touchedMs();
  for (let waitedMs = 0; first !== undefined && waitedMs < SILENCE_MS; waitedMs += 100) {
    await sleep(100);
    const latest = await touchedMs();
    if (latest !== first) return latest !== undefined;
  }
  return false;
}

async function isAlive(path: string, [pid, started, host, boot, pidSpace]: Owner, self: Owner): Promise<boolean> {
  const [, , ownHost, ownBoot, ownPidSpace] = self;
  if (host === ownHost && boot !== ownBoot) return false;
  if (boot === ownBoot && pidSpace === ownPidSpace && (boot !== "" || host === ownHost)) {
    if (!exists(pid)) return false;
    // The id may have passed to another process.
    const current = await startOf(pid);
    if (current !== "") return current === started;
  }
  return isBeating(path);
}

/** Gives the process id of another writer that is alive, and clears the claims of dead ones. */
async function findOtherWriter(folder: string, ownClaim: string, self: Owner): Promise<string | undefined> {
  for (const name of await readdir(folder)) {
    const owner = name === ownClaim ? undefined : (CLAIM.exec(name)?.slice(1) as Owner | undefined);
    if (!owner) continue;
    if (await isAlive(join(folder, name), owner, self)) return owner[0];
    await rm(join(folder, name), { force: true });
  }
  return undefined;
}

/** Takes the right to write to a folder, and gives the function that lets go. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const self = await identify();
  for (let attempt = 1; ; attempt++) {
    const claim = `writer-${self.join("-")}-${randomBytes(4).toString("hex")}.lock`;
    const path = join(folder, claim);
    await writeFile(path, "", { flag: "wx" });
    const heartbeat = setInterval(
      () => void utimes(path, new Date(), new Date()).catch(() => {}),
      HEARTBEAT_MS,
    ).unref();
    const unlock = (): Promise<void> => {
      clearInterval(heartbeat);
      return rm(path, { force: true });
    };
    const otherWriter = await findOtherWriter(folder, claim, self).catch(async (thrown: unknown) => {
      await unlock();
      throw thrown;
    });
    if (otherWriter === undefined) return unlock;
    await unlock();
    if (attempt === ATTEMPTS)
      throw new PjError(
        "locked",
        `the journal is locked by another writer (process ${otherWriter}); stop it, or use another folder`,
      );
    // The other writer may have started at the same moment, and be stepping back too.
    await sleep(randomInt(10, 60));
  }
}
