#!/usr/bin/env bash
# Seconds for the default check of an effect, with every cache empty and then again, beside one cold render of it.
# Usage: check_time.sh HOST_SIM EFFECT...
set -euo pipefail
host_sim=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
TIMEFORMAT=%1R

in_cache() { XDG_CACHE_HOME=$folder/$1 CUDA_CACHE_PATH=$folder/$1/nvidia "${@:2}" >/dev/null; }
for effect in "${@:2}"; do
  rm -rf "${folder:?}"/*
  render=$({ time in_cache render "$host_sim" render "$effect" -i pattern:bars --checks races -q -o -; } 2>&1)
  cold=$({ time in_cache check "$host_sim" check "$effect"; } 2>&1)
  warm=$({ time in_cache check "$host_sim" check "$effect"; } 2>&1)
  echo "$effect: cold $cold, warm $warm; one checked 1080p frame, cold, $render"
done
