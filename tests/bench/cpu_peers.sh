#!/usr/bin/env bash
# Times stock effects at 1080p beside FFmpeg's nearest filters, both from ordinary memory to ordinary memory.
# Usage: cpu_peers.sh HOST_SIM [FFMPEG_DEVICE]   (default device 0.0; choose the same with FRAMEGATE_DEVICE)
set -euo pipefail
host_sim=${1:?usage: cpu_peers.sh HOST_SIM [FFMPEG_DEVICE]}
device=${2:-0.0}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$(dirname "$0")/write_cube.sh" >"$scratch/grade.cube"

# One frame of noise, repeated without a copy.
elapsed() {
  local frames=$1 format=$2 graph=$3 start
  start=$(date +%s%N)
  ffmpeg -nostdin -v error -init_hw_device "opencl=ocl:$device" -filter_hw_device ocl -filter_complex \
    "testsrc2=1920x1080,format=gbrp,noise=alls=100:allf=u,format=$format,trim=end_frame=1,loop=-1:1,$graph" \
    -frames:v "$frames" -f null -
  echo $(($(date +%s%N) - start))
}

# row FFMPEG_FORMAT FILTERS FRAMES BENCH_ARGUMENTS...; start-up is taken out by timing two lengths.
row() {
  local format=$1 graph=$2 frames=$3 peer own
  shift 3
  elapsed 1 "$format" "$graph" >/dev/null
  peer=$(for _ in 1 2 3; do
    echo $(($(elapsed $((frames + 2)) "$format" "$graph") - $(elapsed 2 "$format" "$graph")))
  done | sort -n | sed -n 2p)
  own=$("$host_sim" bench "$@" --size 1080p | awk '/ordinary memory/ { print $5 }')
  awk -v name="$*" -v filter="$(grep -oE '[a-z]+_opencl|gblur|lut3d' <<<"$graph") $format" -v own="$own" -v peer="$peer" -v frames="$frames" \
    'BEGIN { peer /= frames * 1e6; printf "%-50.50s %7.2f ms  %-24s %8.2f ms  x%.2f\n", name, own, filter, peer, peer / own }'
}

ffmpeg -v verbose -init_hw_device "opencl=ocl:$device" 2>&1 | grep -o "$device: .*" || true
down=hwdownload,format=rgba
row rgba "hwupload,avgblur_opencl=6:sizeY=6,$down" 4 gaussian_blur --format rgba8 --set sigma=2
row rgba "hwupload,unsharp_opencl=lx=11:ly=11,$down" 2 unsharp_mask --format rgba8
row rgba "hwupload,colorkey_opencl=0x1ACC33:0.15:0.1,$down" 20 chroma_key --format rgba8
row rgba "split[a][b];[a]hwupload[c];[b]hwupload[d];[c][d]xfade_opencl=fade:duration=60,$down" 20 dissolve --format rgba8
for pair in gbrap:rgba8 gbrapf32le:rgba32f; do
  for sigma in 2 8 32; do
    row "${pair%:*}" "gblur=$sigma" 40 gaussian_blur --format "${pair#*:}" --set "sigma=$sigma"
  done
  row "${pair%:*}" "lut3d=$scratch/grade.cube:interp=tetrahedral" 40 lut3d --format "${pair#*:}" --set "file=$scratch/grade.cube"
done
