#!/usr/bin/env bash
# usage: scripts/build-overlay.sh [--check | CSC_FLAG...]
# Compiles the C# in src/overlay to src/overlay/overlay.dll, and records a hash of the sources beside it.
# Needs the .NET 10 SDK, through DOTNET_ROOT or `dotnet` on PATH. With --check, only compares the hash.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../src"

# What it has in common with our own library.
shared=(
  corelib/memory/NativeForms.cs
  corelib/memory/NativeStructure.cs
  corelib/runtime/Intrinsic.cs
  corelib/runtime/Natives.cs
  corelib/runtime/SharedHelpers.cs
  corelib/runtime/SystemNatives.cs
  corelib/threading/{Gate,ObjectLocks,Scheduling,Sleeper}.cs
)
mapfile -t sources < <(find overlay -name '*.cs' | sort; printf '%s\n' "${shared[@]}")
source_hash() { sha256sum "${sources[@]}" | sha256sum | cut -d' ' -f1; }

if [[ ${1:-} == --check ]]; then
  [[ $(source_hash) == "$(cat overlay/sources.sha256)" ]] && exit 0
  echo "error: src/overlay/overlay.dll is older than its sources; run scripts/build-overlay.sh" >&2
  exit 1
fi

# shellcheck source=scripts/find-dotnet.sh
source ../scripts/find-dotnet.sh
frameworks=("$DOTNET_ROOT"/shared/Microsoft.NETCore.App/10.0.*)
framework=${frameworks[-1]}

# It is compiled against a copy of CoreLib in which all is public. That is .NET's, so it stays among the build's files.
opened=../target/overlay/$(basename "$framework")
if [[ ! $opened/System.Private.CoreLib.dll -nt ../scripts/make-public.cs ]]; then
  mkdir -p "$opened"
  references=("$framework"/System.{Private.CoreLib,Runtime,Collections,Collections.Immutable,Reflection.Metadata,Linq}.dll)
  csc "${references[@]/#/-r:}" -out:"$opened/make-public.dll" ../scripts/make-public.cs
  "$DOTNET_ROOT/dotnet" exec --runtimeconfig "${compilers[-1]%.dll}.runtimeconfig.json" "$opened/make-public.dll" \
    {"$framework","$opened"}/System.Private.CoreLib.dll
fi

csc -target:library -r:"$opened/System.Private.CoreLib.dll" -pathmap:"$PWD=/src" "$@" \
  -out:"$opened/System.Private.Overlay.dll" "${sources[@]}"
cp "$opened/System.Private.Overlay.dll" overlay/overlay.dll
source_hash >overlay/sources.sha256
