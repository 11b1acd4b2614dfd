#!/usr/bin/env bash
# usage: cargo build --release && scripts/order-functions.sh
# Rewrites functions.order: first what the shortest program runs, then what optimizing a loop adds. Needs Valgrind.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
command -v valgrind >/dev/null || { echo "error: cannot find valgrind" >&2; exit 2; }
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

functions_run_by() {
  local status=0
  valgrind --quiet --tool=callgrind --demangle=no --compress-strings=no --callgrind-out-file="$scratch/calls" \
    "${CARGO_TARGET_DIR:-target}/release/osrjit" "$1" >&2 || status=$?
  ((status == 0 || status == 100)) || { echo "error: $1 ended with exit code $status" >&2; exit 1; }
  sed -nE "s/^fn=([A-Za-z_][^' ]*).*/\1/p" "$scratch/calls" | sort -u
}

functions_run_by il-samples/benchmarks/startup/hello.il >"$scratch/start-up"
DOTNET_TieredCompilation=0 functions_run_by il-samples/tiers.il >"$scratch/compiler"
{
  echo "# Made by scripts/order-functions.sh. The linker puts these functions together, and skips any that it lacks."
  cat "$scratch/start-up"
  comm -13 "$scratch/start-up" "$scratch/compiler"
} >functions.order
