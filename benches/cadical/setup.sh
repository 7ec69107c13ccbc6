# Prints the path of a Python that has python-sat, which it installs into the cache on first use.
set -eu
. scripts/setup.sh

version=1.9.dev27
root=$CACHE/python-sat-$version
if ! "$root/bin/python" -c 'import pysat.solvers' 2>/dev/null; then
  have python3 || fail "CaDiCaL needs Python 3, which is missing."
  say "Installing python-sat $version"
  mkdir -p "$CACHE"
  quietly python3 -m venv "$root" && quietly "$root/bin/python" -m pip install "python-sat==$version" ||
    fail "Could not install python-sat. Details: $CACHE/setup.log"
fi
printf '%s\n' "$root/bin/python"
