name: Checks

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # Every check runs here. Its packages are the ones released, since Debian 12's C library is the
  # oldest of the three.
  debian:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: node:22-bookworm
      # Chromium needs more shared memory than a container gets, and ended processes need reaping.
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The checkout belongs to another user than the container's, and the checks ask git for files.
      - run: git config --global --add safe.directory "$PWD"
      - run: ./run test
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: build/packages
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # Ubuntu takes the apt route, and macOS the conda route.
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        uses: actions/setup-node@v6
        with:
          node-version: 22
      - if: runner.os == 'macOS'
        run: brew install micromamba
      - run: ./run build
      - run: ./run test wasm

  publish:
    if: github.ref == 'refs/heads/main'
    needs: debian
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [debian, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" ./*
