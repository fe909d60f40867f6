import fc from "fast-check";

// `npm test` always tries the same cases. `npm run fuzz` tries many more, from a seed that it prints.
fc.configureGlobal({ seed: Number(process.env.PJ_SEED ?? 1), numRuns: Number(process.env.PJ_FUZZ ?? 100) });
