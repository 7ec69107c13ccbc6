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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v6
        with:
          path: ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('**/Cargo.lock') }}
      - run: ./build.sh test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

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
        uses: actions/deploy-pages@v5

  # Started by hand, it leaves the files as the run's artifacts: a trial with no release.
  downloads:
    if: github.event_name == 'release' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
            parts: web x86_64-unknown-linux-musl
          - runner: macos-26
            parts: aarch64-apple-darwin x86_64-apple-darwin
          - runner: windows-2025
            parts: x86_64-pc-windows-msvc
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: contains(matrix.parts, 'web')
        uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: ./build.sh release ${{ matrix.parts }}
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: downloads-${{ runner.os }}
          path: dist/release
          if-no-files-found: error

  release:
    if: github.event_name == 'release'
    needs: downloads
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: downloads-*
          merge-multiple: true
          path: downloads
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" downloads/* --clobber
