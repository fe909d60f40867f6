import { serveStandard } from "@pj/worker/serve";

serveStandard(self);
