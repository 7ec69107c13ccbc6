# The wasm builds of the crate. Each ends up, with its bindings, in www/src/engine/wasm/NAME.

WASM_BUILDS=${WASM_BUILDS:-plain shared lab tools files}

# `plain` and `shared` validate, and are small. `tools` has the long jobs; it is fast, and loads late.
# `files` opens workbooks and other encodings than UTF-8, and loads when such a file arrives.
# `lab` is `shared` with the race lab and variants' rules, for which the first download has no room.
# Without shared memory, `tools` checks those rules.

# Builds with the same flags share a folder, and so a standard library.
wasm_folder() {
  case $1 in
    lab) echo target/wasm-shared ;;
    files) echo target/wasm-plain ;;
    *) echo "target/wasm-$1" ;;
  esac
}
wasm_profile() { if [ "$1" = tools ]; then echo wasm-fast; else echo wasm; fi; }

# Runs a cargo command for one build: wasm_cargo BUILD COMMAND [ARGUMENT...]
wasm_cargo() {
  # Each of 28 plain workers has a memory of its own, so the default stack of 1 MB adds up.
  local flags="-Clink-arg=-zstack-size=$((256 << 10))"
  local build=$1 command=$2 features std= argument
  shift 2
  case $build in
    # Safari before 17.2 can compute wrong results with SIMD, so a classic grid's verdict does not rest on it.
    tools) flags="$flags -Ctarget-feature=+simd128" ;;
    shared | lab) flags="$flags -Ctarget-feature=+atomics,+bulk-memory" ;;
  esac
  case $build in
    plain) features=lab ;;
    shared) features=threads ;;
    lab) features=threads,lab,rules ;;
    *) features=$build ;;
  esac
  # For the first download: smaller ways to sort and to write numbers, and no `Debug` output.
  if [ "$build" != tools ]; then
    std=-Zbuild-std-features=optimize_for_size
    flags="$flags -Zfmt-debug=none"
  fi
  if [ "$build" = shared ] || [ "$build" = lab ]; then
    # The initial memory holds 27 stacks and any one puzzle, since Safari 26.2 can fault in one thread
    # after another has grown it. iOS reserves the whole maximum at once, and refuses a large one.
    for argument in --shared-memory --import-memory \
      --initial-memory=$((6 << 20)) --max-memory=$((128 << 20)) \
      --export=__wasm_init_tls --export=__tls_size --export=__tls_align --export=__tls_base; do
      flags="$flags -Clink-arg=$argument"
    done
  fi
  # RUSTC_BOOTSTRAP lets a stable compiler rebuild the standard library.
  RUSTC_BOOTSTRAP=1 RUSTFLAGS="$flags -Zlocation-detail=none" cargo "$command" --locked \
    --profile "$(wasm_profile "$build")" \
    --target wasm32-unknown-unknown --target-dir "$(wasm_folder "$build")" -Zbuild-std=std,panic_abort $std \
    --no-default-features --features "$features" "$@"
}

# Calls a function for several builds at once, since one alone leaves a core idle: for_each FUNCTION BUILD...
# Unlike jobs in the background, the parts of a pipeline all stop on Ctrl+C.
for_each() (
  set -o pipefail
  [ $# -lt 2 ] || "$1" "$2" >&2 | for_each "$1" "${@:3}"
)

compile_wasm() {
  local build=$1 compiled bindings reset passes
  compiled=$(wasm_folder "$build")/wasm32-unknown-unknown/$(wasm_profile "$build")
  if [ "$build" = lab ] || [ "$build" = files ]; then
    wasm_cargo "$build" build --example "$build"
    compiled=$compiled/examples/$build.wasm
  else
    wasm_cargo "$build" rustc --lib --crate-type cdylib
    compiled=$compiled/sudoku27.wasm
  fi
  bindings=www/src/engine/wasm/$build
  if [ ! "$bindings/optimized.wasm" -nt "$compiled" ]; then
    # A plain build may run on the page itself, where only a reset gives it a new memory.
    reset=--reset
    case $build in shared | lab) reset= ;; esac
    target/bindgen/debug/bindgen "$compiled" "$bindings" $reset
    passes=-O2
    # Inlined code compresses less well, and the first download has a budget.
    case $build in plain | shared) passes="$passes --skip-pass=inlining-optimizing" ;; esac
    wasm-opt "$bindings/sudoku27_bg.wasm" $passes --strip-debug --strip-producers -o "$bindings/optimized.wasm"
  fi
}

build_wasm() { for_each compile_wasm $WASM_BUILDS; }
