#!/usr/bin/env bash
# Builds, serves, tests and measures sudoku27. Each command installs what it needs, once.
set -eu
called_from=$PWD
cd "$(dirname "$0")"
. scripts/setup.sh
. scripts/wasm.sh
. scripts/test.sh
. scripts/release.sh

usage() {
  cat <<'USAGE'
./build.sh               build dist/site
./build.sh serve [PORT]  build it and serve it on loopback (port 8027)
./build.sh test          run every check and test
./build.sh bench [DIR]   run the benchmarks, on the puzzle sets in DIR or on generated ones
./build.sh bundle        rebuild only the web part
./build.sh release       put the files of a release in dist/release, as far as this machine can
USAGE
}

build() {
  setup_build
  build_wasm
  run_script scripts/bundle.ts
}

# Each half often leaves a core idle, so the two run side by side. The browsers keep both busy.
test_all() {
  setup_npm
  setup_rust
  (set -o pipefail; { setup_tests; test_native; } >&2 | { build; check_web; })
  test_in_browsers
}

bench() {
  setup_browser chromium
  setup_browser firefox
  cargo build --release --locked
  . benches/peer/build.sh
  build_peer
  CALLED_FROM=$called_from run_script benches/main.ts "$@"
}

case "${1:-build}" in
  build) build ;;
  bundle) setup_npm; run_script scripts/bundle.ts ;;
  serve) build; run_script scripts/serve.ts "${2:-8027}" ;;
  test) test_all ;;
  bench) build; shift; bench "$@" ;;
  release) shift; release "$@" ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
