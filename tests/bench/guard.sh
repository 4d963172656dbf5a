#!/usr/bin/env bash
# Times FFmpeg's OpenCL filters under `host_sim guard` and without it: whole runs at 1080p, with warm caches.
# Usage: guard.sh HOST_SIM [GUARD_OPTIONS...]   (the device is FFmpeg's 0.0)
set -euo pipefail
host_sim=${1:?usage: guard.sh HOST_SIM [GUARD_OPTIONS...]}
shift

# The median of three, after a run that warms the caches.
milliseconds() {
  local start
  for _ in 1 2 3 4; do
    start=$(date +%s%N)
    "$@" 2>/dev/null || true # Some filters have faults.
    echo $((($(date +%s%N) - start) / 1000000))
  done | tail -3 | sort -n | sed -n 2p
}

for filter in transpose_opencl avgblur_opencl unsharp_opencl sobel_opencl; do
  command=(ffmpeg -nostdin -v error -init_hw_device opencl=ocl:0.0 -filter_hw_device ocl -f lavfi -i testsrc2=1920x1080
    -vf "hwupload,$filter,hwdownload,format=yuv420p" -frames:v 10 -f null -)
  "${command[@]}"
  plain=$(milliseconds "${command[@]}")
  guarded=$(milliseconds "$host_sim" guard "$@" -- "${command[@]}")
  awk -v name="$filter" -v plain="$plain" -v guarded="$guarded" 'BEGIN { printf "%-18s %6d ms  guarded %6d ms  x%.2f\n", name, plain, guarded, guarded / plain }'
done
