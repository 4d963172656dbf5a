#!/usr/bin/env bash
# Renders frames FIRST to LAST of a sequence, in as many pieces as the array has tasks. Submit it again to resume.
#   sbatch --array=0-7 render.sh 1001 1240 temporal_denoise -i 'in.####.exr' -o 'out.####.exr'
set -euo pipefail
first=${1:?usage: render.sh FIRST LAST ARGUMENTS...} last=${2:?}
shift 2
piece=$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN))
frames=$((last - first + 1))
from=$((first + frames * piece / SLURM_ARRAY_TASK_COUNT))
to=$((first + frames * (piece + 1) / SLURM_ARRAY_TASK_COUNT - 1))
((from > to)) || exec host_sim render "$@" --frames "$from-$to" --skip-existing
