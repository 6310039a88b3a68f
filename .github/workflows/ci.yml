name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a build needs the builder's glibc.
        include:
          - { platform: linux_amd64, runner: ubuntu-22.04 }
          - { platform: linux_arm64, runner: ubuntu-22.04-arm }
          - { platform: darwin_amd64, runner: macos-15-intel }
          - { platform: darwin_arm64, runner: macos-15 }
    env:
      DUCKDB_SOURCE: build/duckdb
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version comes from tags
      - name: Check out DuckDB's licence files
        uses: actions/checkout@v5
        with:
          repository: duckdb/duckdb
          ref: v2.0.0 # the version that go.mod links
          path: ${{ env.DUCKDB_SOURCE }}
          sparse-checkout-cone-mode: false
          sparse-checkout: |
            /LICENSE
            /extension/**/LICENSE*
            /src/**/LICENSE*
            /third_party/**/LICENSE*
            /third_party/**/NOTICE*
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: mamba-org/setup-micromamba@v2
      # With CI set, tests fail without the corpus, which is not in the repository.
      - run: make test CI=
      - run: make test-hosts CI=
      - run: make dist test-install
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/

  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: mamba-org/setup-micromamba@v2
      - run: make lint lint-python lint-workflows
      - run: make test-spark
