#!/usr/bin/env bash
# usage: scripts/bench.sh [PROGRAM.il | PROGRAM.cs]...
# Times whole runs of osrjit and of .NET, and prints the ratios as a Markdown table. With no PROGRAM, takes every
# benchmark but those of start-up, as X.il where there is one.
# osrjit starts from IL text, and dotnet from the image that osrjit assembles from it. C# is compiled first, for both.
# RUNS (default 3) is the number of runs, of which the median counts.
# Needs the .NET 10 SDK, through DOTNET_ROOT or `dotnet` on PATH, and GNU time, for peak memory.
set -euo pipefail
export LC_ALL=C DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
# shellcheck source=scripts/find-osrjit.sh
source "$(dirname "$0")/find-osrjit.sh"
# shellcheck source=scripts/find-dotnet.sh
source "$(dirname "$0")/find-dotnet.sh"
[[ -x /usr/bin/time ]] || { echo "error: cannot find /usr/bin/time" >&2; exit 2; }
[[ $OSRJIT != */debug/* ]] || echo "warning: $OSRJIT is a debug build" >&2
if (($# == 0)); then
  for program in "$(dirname "$0")"/../il-samples/benchmarks/*/*.cs; do
    [[ ! -f ${program%.cs}.il ]] || program=${program%.cs}.il
    [[ $program == */benchmarks/startup/* ]] || set -- "$@" "$program"
  done
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
runtime_config >"$scratch/config.json"

# measure NAME COMMAND...: leaves the output and exit code in $scratch/NAME, and prints "microseconds KiB".
measure() {
  local result=$scratch/$1 run started code=0
  shift
  /usr/bin/time -q -f %M -o "$scratch/peak" "$@" >"$result" 2>/dev/null || code=$?
  echo "exit code $code" >>"$result"
  for ((run = 0; run < ${RUNS:-3}; run++)); do
    started=${EPOCHREALTIME/./}
    "$@" >/dev/null 2>&1 || true
    echo $((${EPOCHREALTIME/./} - started))
  done | sort -n | awk -v peak="$(<"$scratch/peak")" '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)], peak }'
}

for program in "$@"; do
  name=$(basename "${program%.*}")
  image=$scratch/$name.dll input=$program
  if [[ $program == *.cs ]]; then
    csc_program -out:"$image" "$program" >&2
    input=$image
  else
    "$OSRJIT" asm "$program" -o "$image"
  fi
  ours=$(measure ours "$OSRJIT" "$input")
  theirs=$(measure theirs "$DOTNET_ROOT/dotnet" exec --runtimeconfig "$scratch/config.json" "$image")
  diff "$scratch/ours" "$scratch/theirs" >&2 || { echo "error: the two runtimes disagree on $program" >&2; exit 1; }
  echo "$ours $theirs $name"
done | awk '
  BEGIN { print "| program | osrjit, ms | dotnet, ms | time ratio | memory ratio |\n|---|--:|--:|--:|--:|" }
  {
    time = $1 / $3; memory = $2 / $4; times += log(time); memories += log(memory)
    printf "| %s | %.1f | %.1f | %.2f | %.2f |\n", $5, $1 / 1000, $3 / 1000, time, memory
  }
  END { if (NR) printf "| geometric mean | | | %.2f | %.2f |\n", exp(times / NR), exp(memories / NR) }'
