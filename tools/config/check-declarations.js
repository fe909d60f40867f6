// Compiles the built declarations as a user's project would: with only Node's types, and with only a browser's.
import { join } from "node:path";
import ts from "typescript";
import { promisedEntries, root } from "./published-packages.js";

const projects = {
  Node: { lib: ["lib.es2023.d.ts"], types: ["node"], leavesOut: /\/(web|workers?|charts|react)$/ },
  // The declarations of apache-arrow bring Node's with them, which would hide a fault.
  browser: {
    lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
    types: [],
    leavesOut: /\/(node|view|mqtt|zmq|nats\b.*|arrow-import)$/,
  },
};

for (const [name, { lib, types, leavesOut }] of Object.entries(projects)) {
  const paths = promisedEntries
    .filter((entry) => !leavesOut.test(entry.name))
    .map((entry) => join(root, entry.folder, entry.types));
  const options = { lib, types, strict: true, module: ts.ModuleKind.NodeNext, skipDefaultLibCheck: true };
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => root };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram(paths, options, host));
  if (faults.length > 0) process.exitCode = 1;
  console.log(ts.formatDiagnostics(faults, host) || `${paths.length} entry points compile in a ${name} project`);
}
