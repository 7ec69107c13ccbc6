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

test_native() {
  say "Checking the format and lints of native Rust"
  cargo fmt --check
  cargo fmt --check --manifest-path benches/peer/Cargo.toml
  cargo fmt --check --manifest-path scripts/bindgen/Cargo.toml
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked --manifest-path scripts/bindgen/Cargo.toml --target-dir target/bindgen -- -D warnings
  say "Testing Rust"
  cargo test --locked
}

# The types come from the wasm builds.
check_web() {
  say "Checking the lints of wasm, and the format, lints and types of TypeScript"
  for_each lint_wasm $WASM_BUILDS
  biome ci --colors=off --error-on-warnings
  tsc -p www
  tsc -p www/src/site/service-worker
  tsc -p scripts
}

test_in_browsers() {
  setup_tests
  say "Testing in browsers"
  playwright test -c tests/browser
}
