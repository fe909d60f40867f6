// The ready worker's script.
import { serveStandard } from "./serve-standard.js";

serveStandard(self, { baseUrl: (self as { pjBaseUrl?: string }).pjBaseUrl });
