# Tests every change, publishes the default branch to GitHub Pages, and adds downloads to a release.
name: Build

on:
  push:
    branches: ["**"]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/sudoku27/wasm-bindgen-*
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - run: ./build.sh test
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
      - if: github.event_name == 'release'
        uses: actions/upload-artifact@v4
        with:
          name: offline
          path: dist/site/sudoku27-offline.html
          if-no-files-found: error

  pages:
    if: >-
      (github.event_name == 'push' || github.event_name == 'workflow_dispatch') &&
      github.ref_name == github.event.repository.default_branch
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      TARGET: x86_64-unknown-linux-musl
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: offline
      - name: Build the static command
        run: |
          version=$(sed -n 's/^RUST_VERSION=//p' scripts/setup.sh)
          rustup toolchain install "$version" --no-self-update --profile minimal --target "$TARGET"
          cargo "+$version" build --release --locked --target "$TARGET"
          "target/$TARGET/release/sudoku27" tests/fixtures/SudokuPuzzle.txt
          tar -czf "sudoku27-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" sudoku27
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" sudoku27-offline.html "sudoku27-$TARGET.tar.gz" --clobber
