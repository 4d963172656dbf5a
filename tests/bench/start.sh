#!/usr/bin/env bash
# Times the embedding sample from start to exit: cold with the trial child, cold without it, and warm.
# Usage: start.sh EMBED_CPP
set -euo pipefail
sample=${1:?usage: start.sh EMBED_CPP}
caches=$(mktemp -d)
trap 'rm -rf "$caches"' EXIT

# The driver's own cache moves with XDG_CACHE_HOME, or for NVIDIA with CUDA_CACHE_PATH.
milliseconds() {
  local start
  start=$(date +%s%N)
  XDG_CACHE_HOME=$caches/$1 CUDA_CACHE_PATH=$caches/$1/cuda FRAMEGATE_ISOLATE=$2 "$sample" >/dev/null
  echo $((($(date +%s%N) - start) / 1000000))
}

"$sample"
for round in 1 2 3; do
  echo "cold, isolated $(milliseconds "a$round" on) ms; cold, in process $(milliseconds "b$round" off) ms; warm $(milliseconds "a$round" on) ms"
done
