#!/usr/bin/env bash
# usage: scripts/record-library-tests.sh [NAME...]
# Compiles tests/library/NAME.cs to NAME.dll, and saves what .NET prints for it as NAME.out. With no NAME, does them all.
# Needs the .NET 10 SDK, through DOTNET_ROOT or `dotnet` on PATH.
set -euo pipefail
# shellcheck source=scripts/find-dotnet.sh
source "$(dirname "$0")/find-dotnet.sh"
cd "$(dirname "$0")/../tests/library"

references=("$DOTNET_ROOT"/packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0/*.dll)
config=$(mktemp --suffix=.runtimeconfig.json)
trap 'rm -f "$config"' EXIT
echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}' >"$config"

(($#)) || set -- [[:lower:]]*.cs
for name in "${@%.cs}"; do
  csc "${references[@]/#/-r:}" -out:"$name.dll" "$name.cs" Show.cs
  input=$name.in
  [[ -f $input ]] || input=/dev/null
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 TZDIR=$PWD TZ=New_York "$DOTNET_ROOT/dotnet" exec --runtimeconfig "$config" "$name.dll" <"$input" >"$name.out"
done
