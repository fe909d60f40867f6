// A thread that decompresses chunks for the page's engine.
import { serveDecompressing } from "@pj/standard/workers";

serveDecompressing();
