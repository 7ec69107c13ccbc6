# The checks and tests of `./build.sh test`. Warnings are errors.

run_checks() {
  say "Checking format, lints and types"
  cargo fmt --check
  cargo fmt --check --manifest-path benches/peer/Cargo.toml
  cargo clippy --locked --all-targets -- -D warnings
  for build in $WASM_BUILDS; do wasm_cargo "$build" clippy -- -D warnings; done
  biome ci --colors=off --error-on-warnings
  tsc -p www
  tsc -p www/src/site/service-worker
  tsc -p scripts
}

run_tests() {
  setup_browser chromium
  setup_chromium_shell
  setup_browser firefox
  setup_webkit
  setup_students
  say "Testing Rust"
  cargo test --locked
  say "Testing in browsers"
  playwright test -c tests/browser
}
