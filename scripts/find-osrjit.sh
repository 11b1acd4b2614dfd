# shellcheck shell=bash
# Sourced by the other scripts. Sets OSRJIT, unless it is set: the release build, the debug build, or the one on PATH.
if [[ -z ${OSRJIT:-} ]]; then
  target=${CARGO_TARGET_DIR:-$(dirname "${BASH_SOURCE[0]}")/../target}
  for OSRJIT in "$target/release/osrjit" "$target/debug/osrjit" osrjit; do
    [[ -x $OSRJIT ]] && break
  done
fi
if ! command -v "$OSRJIT" >/dev/null; then
  echo "error: cannot find $OSRJIT: run 'cargo build --release', or set OSRJIT to the binary" >&2
  exit 2
fi
