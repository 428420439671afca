name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: make tmux demo
      - run: make lint
      - run: make site
      # With CI set, a test fails for lack of a program or of data that only `.ci/run` provides.
      - run: env -u CI make test
      - run: make test-install

  slow:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the namespace that keeps the real agents offline
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: for name in git-crypt git-lfs zsh; do tests/rig/install-program.sh "$name" "$name"; done
      - run: env -u CI make test-slow
      - run: make test-versions
