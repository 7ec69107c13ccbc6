# The checks and tests of `./build.sh test`. Warnings are errors.

lint_wasm() { wasm_cargo "$1" clippy --lib -- -D warnings; }

run_checks() {
  say "Checking format, lints and types"
  cargo fmt --check
  cargo fmt --check --manifest-path benches/peer/Cargo.toml
  cargo clippy --locked --all-targets -- -D warnings
  for_each lint_wasm $WASM_BUILDS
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
