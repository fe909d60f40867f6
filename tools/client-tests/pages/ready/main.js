import { openClient } from "@pj/client";
import { createWorker } from "@pj/worker";

Object.assign(globalThis, { openClient, createWorker });
