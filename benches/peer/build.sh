# Builds the peer into target/peer as the product is built: natively, and as the `tools` wasm.

build_peer() {
  local crate="--locked --manifest-path benches/peer/Cargo.toml --target-dir target/peer"
  cargo build $crate --release
  RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Ctarget-feature=+simd128 -Zlocation-detail=none" \
    cargo rustc $crate --lib --crate-type cdylib --profile wasm-fast \
    --target wasm32-unknown-unknown -Zbuild-std=std,panic_abort
  wasm-opt target/peer/wasm32-unknown-unknown/wasm-fast/peer.wasm -O2 --strip-debug --strip-producers \
    -o target/peer/peer.wasm
}
