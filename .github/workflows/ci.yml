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
  # Lint and the whole suite, with every extra.
  full:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: .ci/run

  wheels:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: .ci/wheels

  # What users get: wheels only, no extras, on each system.
  core:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: pip wheel --no-deps --wheel-dir dist .
      - run: "pip install --only-binary=:all: dist/*.whl"
      - name: Use it
        run: |
          tripla extract examples/article.txt examples/artigo.txt -o facts.jsonl
          tripla graph facts.jsonl -o graph.html
          tripla tag examples/artigo.txt -o tags.conllu
      - run: pip install hypothesis psutil pytest
      - run: pytest -q tests/text tests/test_extractor.py tests/test_parallel.py
