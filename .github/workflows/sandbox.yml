# Tries each back end on a host that it is meant for, with the host's settings as they come.
name: sandbox

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  smoke:
    name: ${{ matrix.backend }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-15, backend: sandbox-exec }
          - { os: ubuntu-24.04, backend: landlock }
          - { os: ubuntu-24.04-arm, backend: landlock }
    env:
      BACKEND: ${{ matrix.backend }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go build -o "$RUNNER_TEMP/onager" ./cmd/onager
      - name: The back end is chosen, and passes its self-test
        run: |
          "$RUNNER_TEMP/onager" doctor -C examples/shop --format json > "$RUNNER_TEMP/doctor.json"
          jq -e '.sandbox == env.BACKEND' "$RUNNER_TEMP/doctor.json"
      - name: Its verdicts are those of unconfined tests
        run: |
          "$RUNNER_TEMP/onager" mutate -C examples/shop --format json > "$RUNNER_TEMP/confined.json"
          "$RUNNER_TEMP/onager" mutate -C examples/shop --format json --no-sandbox > "$RUNNER_TEMP/unconfined.json"
          jq -e --slurp '.[0].counts == .[1].counts and .[0].counts.killed > 0' "$RUNNER_TEMP/confined.json" "$RUNNER_TEMP/unconfined.json"
      - name: The canaries stay untouched
        # Without CI, the tests of a back end that the host forbids are skipped.
        run: env -u CI go test ./internal/sandbox

  windows:
    name: refusal on Windows
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - shell: bash
        run: |
          go build -o onager.exe ./cmd/onager
          status=0
          ./onager.exe mutate -C examples/shop 2> refusal.txt || status=$?
          test "$status" = 2
          grep WSL refusal.txt
