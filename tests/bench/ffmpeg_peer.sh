#!/usr/bin/env bash
# Times the stock vignette from ordinary memory to ordinary memory, beside the same arithmetic in FFmpeg's
# program_opencl filter. Usage: ffmpeg_peer.sh HOST_SIM WxH [FFMPEG_DEVICE]   (default device 0.0)
set -euo pipefail
host_sim=${1:?usage: ffmpeg_peer.sh HOST_SIM WxH [FFMPEG_DEVICE]}
size=${2:?}
device=${3:-0.0}
cd "$(dirname "$0")"

# One frame, repeated without a copy. Start-up is taken out by timing two lengths.
milliseconds() {
  local start
  start=$(date +%s%N)
  ffmpeg -nostdin -v error -init_hw_device "opencl=ocl:$device" -filter_hw_device ocl \
    -f lavfi -i "testsrc2=$size,format=rgba,trim=end_frame=1,loop=-1:1" -frames:v "$1" \
    -vf hwupload,program_opencl=source=program_opencl_vignette.cl:kernel=vignette,hwdownload,format=rgba -f null -
  echo $((($(date +%s%N) - start) / 1000000))
}

ffmpeg -v verbose -init_hw_device "opencl=ocl:$device" 2>&1 | grep -o "$device: .*" || true
milliseconds 5 >/dev/null
short=$(milliseconds 20)
long=$(milliseconds 220)
awk "BEGIN { printf \"program_opencl: %.2f ms a frame\n\", ($long - $short) / 200 }"
cd - >/dev/null
"$host_sim" bench vignette --size "$size" --format rgba8
