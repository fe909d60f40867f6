packages:
  - apps/*
  - packages/*
  - packages/formats/*
  - packages/encodings/*
  - packages/transports/*
  - packages/ui/*
  - tools/*

engineStrict: true
confirmModulesPurge: false
updateNotifier: false

# Tests run in one vitest process from tools/config, and native libraries come with tools/native, so `npm start` need not
# install either.
publicHoistPattern:
  - vitest
  - fast-check
  - serialport
  - zeromq
  - "@types/node"

# zeromq is optional for the published `pj`. The other is a native speed-up of a library that only tests use.
ignoredOptionalDependencies:
  - zeromq
  - cbor-extract

# These ship their binaries in packages, so no install script has to run.
ignoredBuiltDependencies:
  - esbuild

overrides:
  # With several versions about, which one gets hoisted depends on the order of installs.
  "@types/node": ~20.19.0
  # Later releases need Node 22.
  knip>strip-json-comments: 5.0.3
