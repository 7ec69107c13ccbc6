# The checks and tests of `./build.sh test`. Warnings are errors.

# `tools` borrows the flags of `plain`, or a standard library would be checked for it alone.
lint_wasm() {
  if [ "$1" = tools ]; then set -- plain --features tools; fi
  wasm_cargo "$1" clippy --lib "${@:2}" -- -D warnings
}

# Also exports their paths.
setup_tests() {
  setup_browser chromium
  setup_chromium_shell
  setup_browser firefox
  setup_webkit
  setup_students
}

run_checks() {
  say "Checking format, lints and types"
  cargo fmt --check
  cargo fmt --check --manifest-path benches/peer/Cargo.toml
  cargo fmt --check --manifest-path scripts/bindgen/Cargo.toml
  cargo clippy --locked --manifest-path scripts/bindgen/Cargo.toml --target-dir target/bindgen -- -D warnings
  cargo clippy --locked --all-targets -- -D warnings
  for_each lint_wasm $WASM_BUILDS
  biome ci --colors=off --error-on-warnings
  tsc -p www
  tsc -p www/src/site/service-worker
  tsc -p scripts
}

run_tests() {
  setup_tests
  say "Testing Rust"
  cargo test --locked
  say "Testing in browsers"
  playwright test -c tests/browser
}
