#!/usr/bin/env bash
# usage: cargo build --release && scripts/order-start-up.sh
# Rewrites start-up.ld from the functions that the shortest program runs. Needs Valgrind.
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
  echo "/* Made by scripts/order-start-up.sh. Puts the code that every run needs on few pages; a stale line is harmless. */"
  echo "SECTIONS { .text.start-up : {"
  # The hashes in a name change with every compiler and dependency.
  sed -nE "s/^fn=(_[RZ][^']*).*/\1/p" "$calls" | sed -E 's/17h[0-9a-f]{16}E.*/17h*/; s/Cs[0-9A-Za-z]{10,11}_/Cs*_/g' |
    sort -u | sed 's/.*/*(.text*.&)/'
  echo "} } INSERT BEFORE .text;"
} >start-up.ld
