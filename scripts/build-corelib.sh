#!/usr/bin/env bash
# usage: scripts/build-corelib.sh [--check | CSC_FLAG...]
# Compiles the C# in src/corelib to src/corelib/corelib.dll, and records a hash of the sources beside it.
# Needs the .NET 10 SDK, through DOTNET_ROOT or `dotnet` on PATH. With --check, only compares the hash.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../src/corelib"

source_hash() { find . -name '*.cs' -o -name '*.cs.in' | sort | xargs sha256sum | sha256sum | cut -d' ' -f1; }

if [[ ${1:-} == --check ]]; then
  [[ $(source_hash) == "$(cat sources.sha256)" ]] && exit 0
  echo "error: src/corelib/corelib.dll is older than its sources; run scripts/build-corelib.sh" >&2
  exit 1
fi

if [[ -z ${DOTNET_ROOT:-} ]]; then
  dotnet=$(command -v dotnet) || { echo "error: no .NET SDK; set DOTNET_ROOT or put dotnet on PATH" >&2; exit 2; }
  DOTNET_ROOT=$(dirname "$(readlink -f "$dotnet")")
fi
compilers=("$DOTNET_ROOT"/sdk/10.*/Roslyn/bincore/csc.dll)
[[ -f ${compilers[-1]} ]] || { echo "error: no .NET 10 SDK in $DOTNET_ROOT" >&2; exit 2; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A template has a line `// instance: SELF [NAME=TEXT | SYMBOL]...` for each type that it defines.
while read -r template; do
  while read -r self settings; do
    script="s/\bSELF\b/$self/g" header=
    for setting in $settings; do
      case $setting in
        *=*) script+=";s/\b${setting%%=*}\b/${setting#*=}/g" ;;
        *) header+="#define $setting"$'\n' ;;
      esac
    done
    { echo "$header#line 1 \"$PWD/$template\""; sed "$script" "$template"; } >"$scratch/$(basename "$template" .cs.in).$self.cs"
  done < <(sed -n 's|^// instance: ||p' "$template")
done < <(find . -name '*.cs.in')

mapfile -t sources < <(find . -name '*.cs' | sort; find "$scratch" -name '*.cs' | sort)
"$DOTNET_ROOT/dotnet" "${compilers[-1]}" -nologo -noconfig -nostdlib -target:library -optimize -deterministic -unsafe \
  -langversion:14 -runtimemetadataversion:v4.0.30319 -warn:0 -pathmap:"$scratch=/generated,$PWD=/corelib" "$@" \
  -out:"$scratch/System.Private.CoreLib.dll" "${sources[@]}"
cp "$scratch/System.Private.CoreLib.dll" corelib.dll
source_hash >sources.sha256
