#!/usr/bin/env bash
# usage: scripts/record-test-images.sh [--check | FILE.cs...]
# Compiles a test program to FILE.dll, saves what .NET prints for it as FILE.out, and notes a hash of all that in
# tests/images.sha256. With no FILE, does every one that has an image. With --check, only compares the hashes.
#
# A line `// csc: FLAGS` gives compiler flags, and FILE.in is the input. Of the files beside it whose names start with a
# capital, each .cs is compiled with it, each .il is a library, and New_York is the time zone.
# Needs the .NET 10 SDK, through DOTNET_ROOT or `dotnet` on PATH, except with --check.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C
scripts=$(dirname "$(realpath "$0")")
tests=$(realpath "$scripts/../tests")
hashes=$tests/images.sha256
mapfile -t images < <(find "$tests" -name '*.dll' | sort)

# hash_line STEM: the line of the table for the program STEM.cs.
hash_line() {
  echo "$(cat "$1".* "$(dirname "$1")"/[[:upper:]]* | sha256sum | cut -d' ' -f1)  ${1#"$tests"/}"
}

if [[ ${1:-} == --check ]]; then
  status=0
  for stem in "${images[@]%.dll}"; do
    grep -qxF "$(hash_line "$stem")" "$hashes" && continue
    echo "error: $stem.dll or its .out was not made from these sources; run $0 $stem.cs" >&2
    status=1
  done
  exit $status
fi

# shellcheck source=scripts/find-dotnet.sh
source "$scripts/find-dotnet.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
runtime_config >"$scratch/config.json"

(($#)) || set -- "${images[@]/%.dll/.cs}"
for program in "$@"; do
  stem=$(realpath -e "$program")
  stem=${stem%.cs}
  folder=$(dirname "$stem") image=$scratch/$(basename "$stem").dll input=$stem.in
  for library in "$folder"/[[:upper:]]*.il; do
    # shellcheck source=scripts/find-osrjit.sh
    source "$scripts/find-osrjit.sh"
    "$OSRJIT" asm "$library" -o "$scratch/$(basename "$library" .il).dll"
  done
  read -ra flags < <(sed -n 's|^// csc: ||p' "$stem.cs"; echo)
  csc_program -lib:"$scratch" -pathmap:"$tests=/tests,$scratch=/out" "${flags[@]}" -out:"$image" \
    "$stem.cs" "$folder"/[[:upper:]]*.cs
  [[ -f $input ]] || input=/dev/null
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_PROCESSOR_COUNT=1 TZDIR=$folder TZ=New_York \
    "$DOTNET_ROOT/dotnet" exec --runtimeconfig "$scratch/config.json" "$image" <"$input" >"$scratch/out" || (($? == 100))
  cp "$image" "$stem.dll"
  cp "$scratch/out" "$stem.out"
  { awk -v name="${stem#"$tests"/}" '$2 != name' "$hashes"; hash_line "$stem"; } | sort -k2 >"$scratch/hashes"
  cp "$scratch/hashes" "$hashes"
done
