#!/bin/bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu
cd "$(dirname "$0")"

# Students' programs get only the system's PATH.
packages=()
for need in cc:build-essential c++:build-essential javac:default-jdk-headless python3:python3 setpriv:util-linux; do
  PATH=/usr/local/bin:/usr/bin:/bin command -v "${need%:*}" >/dev/null || packages+=("${need#*:}")
done
[ -e sudoku27 ] || python3 -m pip --version >/dev/null 2>&1 || packages+=(python3-pip)
if [ ${#packages[@]} -gt 0 ]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes "${packages[@]}"
fi

chmod +x as-student
if [ -e sudoku27 ]; then
  chmod +x sudoku27
  ./sudoku27 --version || {
    echo "This sudoku27 does not run here. Make the zip with --binary and a release's static Linux build." >&2
    exit 1
  }
else
  python3 -m pip install --quiet --upgrade --target packages wasmtime==51.0.0
fi
