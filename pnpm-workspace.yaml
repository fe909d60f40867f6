packages:
  - apps/*
  - packages/*
  - packages/plugins/*
  - tools/*

engineStrict: true
confirmModulesPurge: false
updateNotifier: false

# Tests run in one vitest process from tools/config, so `npm start` need not install a test runner.
publicHoistPattern:
  - vitest
  - fast-check
  - "@types/node"

# These ship their binaries in packages, so no install script has to run.
ignoredBuiltDependencies:
  - esbuild

# Later releases need Node 22.
overrides:
  knip>strip-json-comments: 5.0.3
