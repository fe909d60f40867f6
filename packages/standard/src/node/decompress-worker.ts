// The module of a thread that decompresses chunks.
import { decompressTask } from "@pj/format-kit/decompress";
import { serveTasks } from "@pj/pipeline/node";

serveTasks(decompressTask);
