name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: make test

  wheels:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pipx run cibuildwheel --output-dir dist
        env:
          CIBW_BUILD: cp311-* # the limited API: one wheel serves every later Python
          CIBW_ARCHS: auto64
          CIBW_TEST_COMMAND: >-
            python -c "from proofboard.service import call; assert call('info')['compiled']"
      - if: runner.os == 'Linux'
        run: pipx run build --sdist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: dist

  pyodide-wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.14" # pyodide-build needs the Python that Pyodide runs
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - name: Build the wheel for the site's Pyodide
        run: |
          pip install pyodide-build
          pyodide xbuildenv install "$(jq -r .dependencies.pyodide site/package.json)"
          pyodide build
      - uses: actions/upload-artifact@v4
        with:
          name: dist-pyodide
          path: dist
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run that wheel in Chromium
        run: |
          make site browser
          PROOFBOARD_WHEEL="$(echo dist/*_wasm32.whl)" .venv/bin/pytest tests/site/test_engine.py

  site:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: make measure
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: export/results
      - run: make site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  deploy:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
