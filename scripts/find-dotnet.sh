# shellcheck shell=bash
# Sourced by the scripts that compile C#: sets DOTNET_ROOT, and defines `csc` and what builds on it.

if [[ -z ${DOTNET_ROOT:-} ]]; then
  dotnet=$(command -v dotnet) || { echo "error: no .NET SDK; set DOTNET_ROOT or put dotnet on PATH" >&2; exit 2; }
  DOTNET_ROOT=$(dirname "$(readlink -f "$dotnet")")
fi
compilers=("$DOTNET_ROOT"/sdk/10.*/Roslyn/bincore/csc.dll)
[[ -f ${compilers[-1]} ]] || { echo "error: no .NET 10 SDK in $DOTNET_ROOT" >&2; exit 2; }

csc() { "$DOTNET_ROOT/dotnet" "${compilers[-1]}" -nologo -noconfig -nostdlib -optimize -deterministic -unsafe -langversion:14 -warn:0 "$@"; }

# Compiles against the framework's reference assemblies.
csc_program() {
  local references=("$DOTNET_ROOT"/packs/Microsoft.NETCore.App.Ref/10.*/ref/net10.0/*.dll)
  csc "${references[@]/#/-r:}" "$@"
}

# Prints a file for `dotnet exec --runtimeconfig`. Don't name it X.runtimeconfig.json, which would move osrjit to .NET's library.
runtime_config() { echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}'; }
