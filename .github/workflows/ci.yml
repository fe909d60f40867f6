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
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
