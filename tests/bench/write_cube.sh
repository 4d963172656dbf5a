#!/usr/bin/env bash
# Prints a LUT of 33 points that mixes the channels.
awk 'BEGIN {
  print "LUT_3D_SIZE 33"
  for (i = 0; i < 33 ^ 3; ++i) {
    r = i % 33 / 32; g = int(i / 33) % 33 / 32; b = int(i / 1089) / 32
    printf "%.6f %.6f %.6f\n", sqrt(0.9 * r + 0.1 * g), g * (0.8 + 0.2 * b), 0.5 * b * (b + 1 - 0.2 * r)
  }
}'
