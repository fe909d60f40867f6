// Installs the tarballs in the folder that the command line names, and this repository's last commit, as a user would.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { checkDatastore } from "./check-datastore.js";
import { checkExamples } from "./check-examples.js";
import { checkPj } from "./check-pj.js";
import { checkTutorial } from "./check-tutorial.js";
import { projectWith } from "./empty-project.js";
import { installExamples, nativeParts } from "./example-project.js";

const tarballs = readdirSync(process.argv[2]).map((name) => join(process.argv[2], name));

const bytes = await checkDatastore(projectWith(tarballs.filter((path) => /pj-(base|datastore)-\d[^/]*$/.test(path))));
console.log(`@pj/datastore works alone, in Node and in a page of ${bytes} bytes gzipped`);

const examples = installExamples(tarballs);
assert.deepEqual(nativeParts(examples), [], "a browser project has installed native code");
await checkExamples(examples);

const everything = projectWith(tarballs);
assert.notDeepEqual(nativeParts(everything), [], "the search for native code has missed that of the CLI");
await checkPj(everything);
console.log("pj works from its tarballs");

await checkPj(projectWith([`git+${new URL("../..", import.meta.url).href}`]));
console.log("pj works from a git URL");

await checkTutorial();
console.log("the tutorial works in a fresh clone");
