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

# shellcheck source=scripts/find-dotnet.sh
source ../../scripts/find-dotnet.sh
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
csc -target:library -runtimemetadataversion:v4.0.30319 -pathmap:"$scratch=/generated,$PWD=/corelib" "$@" \
  -out:"$scratch/System.Private.CoreLib.dll" "${sources[@]}"
cp "$scratch/System.Private.CoreLib.dll" corelib.dll
source_hash >sources.sha256
