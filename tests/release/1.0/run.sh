#!/usr/bin/env bash
# Run in a copy of this folder, with an install on the search paths.
set -euxo pipefail
cmake -S . -B build
cmake --build build
ctest --test-dir build --output-on-failure
# Two fifths of red, a 25th of green and a fifth of blue; then 1 and 2 are added.
[[ $(build/embed build/steps.so) == "105 13 54 released-rule" ]]

read -ra flags < <(pkg-config --cflags --libs framegate)
cc embed.c "${flags[@]}" -o embed_c
[[ $(LD_LIBRARY_PATH=$(pkg-config --variable=libdir framegate) ./embed_c build/steps.so) == "16 26 36" ]]

host_sim render effect.cl vignette --params parameters.toml --quirks quirks.toml --set vignette.amount=0.2 \
  -i pattern:bars --size 64x48 --format rgba8 --frames 0-1 --storage buffer --checks off -o - --json report.json >out.raw
jq -e '.schema == 1 and .frames == 2 and .storage == "buffer" and .transfer == "host" and .faults == [] and
       .fallbacks == [] and .unchecked == [] and (.quirks | index("released-rule"))' report.json
