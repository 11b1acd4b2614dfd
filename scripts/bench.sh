#!/usr/bin/env bash
# usage: scripts/bench.sh [PROGRAM.il...]
# Times whole runs of osrjit and of the `dotnet` on PATH, and prints the ratios as a Markdown table.
# osrjit starts from the IL text, and dotnet from the image that osrjit assembles from it.
# RUNS (default 5) is the number of runs, of which the median counts. Needs GNU time, for peak memory.
set -euo pipefail
export LC_ALL=C
# shellcheck source=scripts/find-osrjit.sh
source "$(dirname "$0")/find-osrjit.sh"
for tool in dotnet /usr/bin/time; do
  command -v "$tool" >/dev/null || { echo "error: cannot find $tool" >&2; exit 2; }
done
[[ $OSRJIT != */debug/* ]] || echo "warning: $OSRJIT is a debug build" >&2
(($# > 0)) || set -- "$(dirname "$0")"/../il-samples/benchmarks/{kernels,objects,untuned}/*.il

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure NAME COMMAND...: leaves the output and exit code in $scratch/NAME, and prints "microseconds KiB".
measure() {
  local result=$scratch/$1 run started code=0
  shift
  /usr/bin/time -q -f %M -o "$scratch/peak" "$@" >"$result" 2>/dev/null || code=$?
  echo "exit code $code" >>"$result"
  for ((run = 0; run < ${RUNS:-5}; run++)); do
    started=${EPOCHREALTIME/./}
    "$@" >/dev/null 2>&1 || true
    echo $((${EPOCHREALTIME/./} - started))
  done | sort -n | awk -v peak="$(<"$scratch/peak")" '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)], peak }'
}

for program in "$@"; do
  name=$(basename "$program" .il)
  "$OSRJIT" asm "$program" -o "$scratch/$name.dll" --runtime-config
  ours=$(measure ours "$OSRJIT" "$program")
  theirs=$(measure theirs dotnet "$scratch/$name.dll")
  diff "$scratch/ours" "$scratch/theirs" >&2 || { echo "error: the two runtimes disagree on $program" >&2; exit 1; }
  echo "$ours $theirs $name"
done | awk '
  BEGIN { print "| program | osrjit, ms | dotnet, ms | time ratio | memory ratio |\n|---|--:|--:|--:|--:|" }
  {
    time = $1 / $3; memory = $2 / $4; times += log(time); memories += log(memory)
    printf "| %s | %.1f | %.1f | %.2f | %.2f |\n", $5, $1 / 1000, $3 / 1000, time, memory
  }
  END { if (NR) printf "| geometric mean | | | %.2f | %.2f |\n", exp(times / NR), exp(memories / NR) }'
