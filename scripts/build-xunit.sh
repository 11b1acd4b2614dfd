#!/usr/bin/env bash
# usage: scripts/build-xunit.sh [--check]
# Compiles the runner of tests and the stand-ins for xunit to src/host/xunit/images, and records a hash of the sources there.
# Needs the .NET 10 SDK, through DOTNET_ROOT or `dotnet` on PATH. With --check, only compares the hash.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../src/host/xunit"

source_hash() { sha256sum ./*.cs ./*/*.cs | sha256sum | cut -d' ' -f1; }

if [[ ${1:-} == --check ]]; then
  [[ $(source_hash) == "$(cat images/sources.sha256)" ]] && exit 0
  echo "error: src/host/xunit/images is older than its sources; run scripts/build-xunit.sh" >&2
  exit 1
fi

# shellcheck source=scripts/find-dotnet.sh
source ../../../scripts/find-dotnet.sh
packs=("$DOTNET_ROOT"/packs/Microsoft.NETCore.App.Ref/10.0.*)
references=("${packs[-1]}"/ref/net10.0/System.{Runtime,Collections,Console,Memory,Reflection.DispatchProxy,Threading{,.ThreadPool}}.dll)
build() { csc "${references[@]/#/-r:}" -pathmap:"$PWD=/src" -out:"images/$1.dll" Usings.cs "${@:2}"; }
stand_in() { build "$1" -target:library "stand_ins/$1.cs" "${@:2}"; }

build osrjit.runner runner/*.cs Knobs.cs Text.cs
stand_in xunit.abstractions
stand_in xunit.assert Text.cs
stand_in xunit.core
stand_in Microsoft.DotNet.XUnitExtensions
stand_in TestLibrary Knobs.cs
source_hash >images/sources.sha256
