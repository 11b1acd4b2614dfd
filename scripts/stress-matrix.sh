#!/usr/bin/env bash
# Runs programs, or folders of them, under every CI scenario and compares each run with Tier0.
set -euo pipefail
if (($# == 0)); then
  echo "usage: $0 PROGRAM... [OPTION...]    (the options are those of 'osrjit stress')" >&2
  exit 2
fi
# shellcheck source=scripts/find-osrjit.sh
source "$(dirname "$0")/find-osrjit.sh"

exec "$OSRJIT" stress "$@"
