// What a server can do only if its owner hands it in. A bundler may put all that a worker imports into one file, even what is
// imported on first use, so the server itself imports none of these.
import type { Abilities } from "./requests/caller.js";

/** Answers `spectra`, `spectrogram` and `summaries`, which spectrum, spectrogram and histogram plots ask for. */
export const analyses: Abilities["analyses"] = () => import("./queries/analyses.js");

/** Answers `check`. */
export const rules: Abilities["rules"] = () => import("./queries/check.js");

/** Decodes ROS's `compressedDepth` images. */
export const depthImages: Abilities["depthImages"] = () => import("./queries/compressed-depth.js");

/** Answers `applyLayout`. */
export const layouts: Abilities["layouts"] = () => import("./requests/layouts.js");
