#!/usr/bin/env bash
# Runs one shard of a check for each task of the array, and leaves check-N.xml and check-N.json.
#   sbatch --array=1-4 check.sh my_effect.cl --thorough
set -euo pipefail
shard=$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))
exec host_sim check "$@" --shard "$shard/$SLURM_ARRAY_TASK_COUNT" --junit "check-$shard.xml" --json "check-$shard.json"
