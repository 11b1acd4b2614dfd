#!/usr/bin/env bash
# Exports the variables of one CI scenario, echoes them, and runs a program under them.
set -euo pipefail
if (($# < 2)); then
  echo "usage: $0 SCENARIO PROGRAM [ARGUMENT...]    ('osrjit scenarios' lists the scenarios)" >&2
  exit 2
fi
# shellcheck source=scripts/find-osrjit.sh
source "$(dirname "$0")/find-osrjit.sh"

exports=$("$OSRJIT" scenarios "$1")
[[ -z $exports ]] || echo "$exports" >&2
eval "$exports"
exec "$OSRJIT" "${@:2}"
