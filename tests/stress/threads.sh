#!/usr/bin/env bash
# Builds the threads preset, and runs the parts that have threads under TSan, on PoCL. Any report fails it.
set -euo pipefail
cd "$(dirname "$0")/../.."
cmake --preset threads
cmake --build --preset threads
build=$PWD/build-threads
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH=$build/bin:$PATH XDG_CACHE_HOME=$build/test-cache FRAMEGATE_DEVICE=pocl TSAN_OPTIONS=log_path=$scratch/report
cd "$scratch"

ctest --test-dir "$build" --output-on-failure -R '^(pocl\.(Threads|Cancelling|Lifetimes|Chains|CApi|OwnQueue)|SmallMemory)'
# Decoding, rendering and encoding at once; then with the threads that copy rows, as for a GPU.
echo 'rule = [{ id = "staged", reason = "A test.", remedy = { pinned_staging = true } }]' >staged.toml
host_sim render temporal_denoise vignette -i pattern:noise --size 320x180 --frames 0-499 --checks bounds -o - >/dev/null
host_sim render vignette -i pattern:bars --size 1080p --frames 0-49 --quirks staged.toml -o - >/dev/null
host_sim bench vignette --size 1080p --format rgba8 --seconds 0.1 --quirks staged.toml
# Two instances at once in a worker, and launches from several threads under the guard layer.
host_sim check "$build/test-data/plugins/locked_scratch.so" --case 64x64,sequence=threads -q
echo 'kernel void k(global int* to) { to[get_global_id(0)] = 1; }' >k.cl
host_sim guard -- opencl_app k.cl "" threads
if compgen -G 'report.*'; then cat report.*; exit 1; fi

echo "threads: clean"
