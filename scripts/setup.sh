# Installs the tools that build.sh needs, each at most once. Written for bash 3.2, as on macOS.

RUST_VERSION=1.95.0
CACHE=${SUDOKU27_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku27}

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Runs a noisy command, with its output in the set-up log.
quietly() { "$@" >>"$CACHE/setup.log" 2>&1; }

is_whole_toolchain() {
  [ -d "$1/lib/rustlib/src/rust/library" ] && [ -x "$1/bin/cargo-clippy" ] && [ -x "$1/bin/rustfmt" ]
}

# A toolchain that is already there only gains components: installing it again would replace it.
rustup_toolchain() {
  if rustup toolchain list | grep -q "^$RUST_VERSION-"; then
    rustup component add --toolchain "$RUST_VERSION" rust-src clippy rustfmt
  else
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal --component rust-src,clippy,rustfmt
  fi
}

# Threads in wasm need a standard library rebuilt with atomics, and so the rust-src component.
setup_rust() {
  local record=$CACHE/rust-$RUST_VERSION.path root
  root=$(cat "$record" 2>/dev/null || true)
  if ! is_whole_toolchain "$root"; then
    say "Installing Rust $RUST_VERSION with rust-src"
    if have rustup && quietly rustup_toolchain; then
      root=$(rustup run "$RUST_VERSION" rustc --print sysroot)
    fi
    if ! is_whole_toolchain "$root" && have micromamba; then
      root=$CACHE/rust-$RUST_VERSION
      quietly micromamba create --yes --prefix "$root" --channel conda-forge \
        "rust=$RUST_VERSION" "rust-src=$RUST_VERSION" || true
    fi
    is_whole_toolchain "$root" || fail "Could not install Rust $RUST_VERSION with rust-src." \
      "Install rustup or micromamba, check the network, and run this again. Details: $CACHE/setup.log"
    printf '%s\n' "$root" >"$record"
  fi
  # Only Rust's own programs go on the PATH: a conda prefix holds many others.
  mkdir -p target/tools
  for tool in cargo cargo-clippy cargo-fmt clippy-driver rustc rustdoc rustfmt; do
    [ "target/tools/$tool" -ef "$root/bin/$tool" ] || ln -sf "$root/bin/$tool" "target/tools/$tool"
  done
  PATH=$PWD/target/tools:$PATH:$root/bin
}

setup_bindgen() {
  quietly cargo build --locked --manifest-path scripts/bindgen/Cargo.toml --target-dir target/bindgen ||
    fail "Could not build scripts/bindgen. It needs the network and a C linker. Details: $CACHE/setup.log"
}

setup_npm() {
  mkdir -p "$CACHE"
  have node && have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    fail "Node 20 or later is needed, with npm. Install it and run this again."
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing npm packages"
    quietly npm ci --ignore-scripts --include=dev --no-dry-run ||
      fail "Could not install the npm packages. Check the network. Details: $CACHE/setup.log"
    cp package-lock.json node_modules/.installed-lock.json
  fi
  PATH=$PWD/node_modules/.bin:$PATH
}

setup_build() {
  setup_npm
  setup_rust
  setup_bindgen
}

# Prints the first of these programs that exists.
first_program() {
  local program
  for program in "$@"; do
    if [ -n "$program" ] && have "$program"; then command -v "$program"; return; fi
  done
}

apt_install() {
  local sudo=
  have apt-get || return 1
  [ "$(id -u)" = 0 ] || sudo="sudo -n"
  quietly $sudo apt-get update && quietly $sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes "$@"
}

find_chromium() {
  first_program "${CHROMIUM:-}" chromium google-chrome chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "$(node -p 'require("playwright-core").chromium.executablePath()')"
}

install_chromium() { apt_install chromium || quietly playwright install chromium; }

find_firefox() {
  first_program "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox \
    "$(cat "$CACHE/firefox.path" 2>/dev/null)"
}

install_firefox() {
  apt_install firefox-esr ||
    browsers install firefox@stable --path "$CACHE" --format '{{path}}' 2>>"$CACHE/setup.log" >"$CACHE/firefox.path"
}

# Finds or installs a browser, and exports its path under its name in capitals.
setup_browser() {
  local variable
  variable=$(printf %s "$1" | tr '[:lower:]' '[:upper:]')
  if [ -z "$("find_$1")" ]; then
    say "Installing $1"
    "install_$1" || true
  fi
  export "$variable=$("find_$1")"
  [ -n "${!variable}" ] || fail "Could not install $1. Install it, or set $variable to its path."
}

# Exports the path of Chromium without its windows as CHROMIUM_SHELL, or nothing. Tests take a third less time in it.
setup_chromium_shell() {
  have chromium-headless-shell || apt_install chromium-headless-shell || true
  export "CHROMIUM_SHELL=${CHROMIUM_SHELL-$(first_program chromium-headless-shell)}"
}

find_webkit() {
  if have Xvfb; then first_program "${WEBKIT:-}" WebKitWebDriver; fi
}

# Exports the path of WebKitGTK's WebDriver as WEBKIT. Only apt has it, so it may be left empty.
setup_webkit() {
  if [ -z "$(find_webkit)" ] && apt_install webkit2gtk-driver xvfb; then say "Installed webkit"; fi
  export "WEBKIT=$(find_webkit)"
  [ -n "$WEBKIT" ] || say "Skipping the WebKit tests: could not install webkit2gtk-driver and xvfb with apt"
}

# The course kit's tests run programs in C, Python and Java.
setup_students() {
  local need
  for need in python3:python3 javac:default-jdk-headless; do
    have "${need%:*}" || apt_install "${need#*:}" || fail "The tests need ${need%:*}. Install it and run this again."
  done
}

# Runs a TypeScript file, which Node 20 cannot do alone.
run_script() {
  local compiled=node_modules/.cache/sudoku27/${1%.ts}.mjs
  esbuild "./$1" --bundle --platform=node --format=esm --packages=external --log-level=warning --outfile="$compiled"
  shift
  node "$compiled" "$@"
}
