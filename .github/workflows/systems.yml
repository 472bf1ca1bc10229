# Every check on Linux. Elsewhere, an install that plays, and the tests that need no Linux tool.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - run: bash .ci/run

  install-and-play:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04-arm]
        python: ["3.11", "3.14"]
        include:
          - {os: macos-15-intel, python: "3.13"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install build
      - run: python .ci/check_install.py wheel
      - run: python run.py test tests/engine tests/records tests/tables tests/app tests/kernel/test_same_game.py tests/kernel/test_net.py
        env:
          PYTHONUTF8: "1"
