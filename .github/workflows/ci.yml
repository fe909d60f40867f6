name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, because its chromium, mosquitto and nats-server are plain packages, which .ci/run installs.
    container:
      image: node:20-bookworm
      # Without it nothing reaps the orphans that Chromium and the crash tests leave.
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  node:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        version: [22, 24]
    container:
      image: node:${{ matrix.version }}-bookworm
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: npm start
      - run: npm test

  changeset:
    # The pull request of a release uses the notes up.
    if: github.event_name == 'pull_request' && github.head_ref != 'changeset-release/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run check:changeset -- "origin/$GITHUB_BASE_REF"
