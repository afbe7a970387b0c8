name: build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  OPT_OUT_TRACKING: "true" # Otherwise DJL calls a cloud metadata address.

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - if: runner.os != 'Windows'
        run: |
          ./mvnw -B -ntp --fail-at-end verify
          bin/summarizer summarize examples/ticket.txt
      - if: runner.os == 'Windows'
        shell: cmd
        run: |
          call mvnw.cmd -B -ntp --fail-at-end verify || exit /b 1
          for %%f in (summarizer-cli\target\*.tar.gz) do tar -xzf %%f -C "%RUNNER_TEMP%"
          for /d %%d in ("%RUNNER_TEMP%\summarizer-*") do call "%%d\bin\summarizer.cmd" summarize examples\ticket.txt

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: .ci/run

  release-trial:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The scripts clone this checkout.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: | # The last is the default.
            25
            17
      - name: Allow the namespace that keeps the trial offline
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: release/rehearse "$RUNNER_TEMP/bundle.zip"
      - run: release/trial "$RUNNER_TEMP/bundle.zip" "$JAVA_HOME_17_X64" "$JAVA_HOME_25_X64"
