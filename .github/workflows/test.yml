# Lints and tests every change. Publishing does not wait for it.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      ROWL_CALL_ROUTE: rustup
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          key: test-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'Trunk.toml', 'scripts/lib/*.sh') }}
          path: |
            ~/.cache/rowl-call
            ~/.cache/trunk
            ~/.cargo/registry
            target
      - name: Lint, build and test
        run: .ci/run
