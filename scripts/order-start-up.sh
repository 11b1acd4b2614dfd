#!/usr/bin/env bash
# usage: cargo build --release && scripts/order-start-up.sh
# Rewrites start-up.order from the functions that the shortest program runs. Needs Valgrind.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
command -v valgrind >/dev/null || { echo "error: cannot find valgrind" >&2; exit 2; }
calls=$(mktemp)
trap 'rm -f "$calls"' EXIT

status=0
valgrind --quiet --tool=callgrind --demangle=no --compress-strings=no --callgrind-out-file="$calls" \
  "${CARGO_TARGET_DIR:-target}/release/osrjit" il-samples/benchmarks/startup/hello.il || status=$?
((status == 100)) || { echo "error: the program ended with exit code $status" >&2; exit 1; }

{
  echo "# Made by scripts/order-start-up.sh. The linker puts these functions together, and skips any that it lacks."
  sed -nE "s/^fn=([A-Za-z_][^' ]*).*/\1/p" "$calls" | sort -u
} >start-up.order
