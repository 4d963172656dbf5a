#!/usr/bin/env bash
# Task N runs shard N of a check, and leaves check-N.xml and check-N.json. The nodes must have the same drivers.
#   sbatch --array=1-4 check.sh 4 my_effect.cl --thorough
set -euo pipefail
shards=${1:?usage: check.sh SHARDS ARGUMENTS...} shard=$SLURM_ARRAY_TASK_ID
shift
exec host_sim check "$@" --shard "$shard/$shards" --junit "check-$shard.xml" --json "check-$shard.json"
