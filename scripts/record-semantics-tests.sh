#!/usr/bin/env bash
# usage: scripts/record-semantics-tests.sh FILE.cs...
# Compiles each program of tests/semantics to FILE.dll, and saves what .NET prints for it as FILE.out.
# A line `// csc: FLAGS` gives compiler flags, and each .il file beside it whose name has a capital is a library.
# Needs the .NET 10 SDK, through DOTNET_ROOT or `dotnet` on PATH.
set -euo pipefail
# shellcheck source=scripts/find-dotnet.sh
source "$(dirname "$0")/find-dotnet.sh"
# shellcheck source=scripts/find-osrjit.sh
source "$(dirname "$0")/find-osrjit.sh"

references=("$DOTNET_ROOT"/packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0/*.dll)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}' >"$scratch/config.json"

for program in "$@"; do
  name=$(basename "$program" .cs)
  read -ra flags < <(sed -n 's|^// csc: ||p' "$program"; echo)
  for library in "$(dirname "$program")"/[[:upper:]]*.il; do
    [[ ! -f $library ]] || "$OSRJIT" asm "$library" -o "$scratch/$(basename "$library" .il).dll"
  done
  csc "${references[@]/#/-r:}" -lib:"$scratch" "${flags[@]}" -out:"$scratch/$name.dll" "$program"
  cp "$scratch/$name.dll" "${program%.cs}.dll"
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "$DOTNET_ROOT/dotnet" exec --runtimeconfig "$scratch/config.json" "$scratch/$name.dll" \
    >"${program%.cs}.out" || (($? == 100))
done
