import { openClient } from "@pj/client";

const createWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

Object.assign(globalThis, { openClient, createWorker });
