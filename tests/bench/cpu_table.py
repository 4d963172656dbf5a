#!/usr/bin/python3
"""Times effects on a CPU at 1080p in rgba8, with lanes and without, beside OpenCV. Usage: cpu_table.py HOST_SIM

All rows are measured in turn, several times, and the median of each is printed. It needs python3-opencv.
"""
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import cv2
import numpy as np

ROUNDS = 3
FRAME = np.random.default_rng(1).integers(0, 256, (1080, 1920, 4), np.uint8)
RGB = FRAME[:, :, :3].copy()  # OpenCV's bilateral filter takes no alpha.
TURN = cv2.getRotationMatrix2D((960, 540), 20, 1)
PEERS = {
    "bilateralFilter": lambda: cv2.bilateralFilter(RGB, 7, 25, 1.5),
    "warpAffine": lambda: cv2.warpAffine(FRAME, TURN, (1920, 1080)),
    "resize": lambda: cv2.resize(FRAME, (1280, 720), interpolation=cv2.INTER_LANCZOS4),
}
ROWS = [
    (["vignette"], None),
    (["bilateral"], "bilateralFilter"),
    (["transform", "--set", "rotation=20"], "warpAffine"),
    (["resize", "--set", "width=1280", "--set", "height=720"], "resize"),
    (["color_grade", "--set", "gamma=1.2"], None),
    ([str(Path(__file__).with_name("log_curve.cl"))], None),
    (["temporal_denoise"], None),
    (["glow"], None),
]


def own(words, lanes):
    command = [sys.argv[1], "bench", *words, "--format", "rgba8", "--on-device", "--seconds", "0.1"]
    text = subprocess.run(command, env={**os.environ, "FRAMEGATE_LANES": lanes}, capture_output=True, text=True,
                          check=True).stdout
    return float(re.search(r"on the device +\w+ +([\d.]+)", text)[1])


def peer(name):
    times = []
    for _ in range(5):
        start = time.perf_counter()
        PEERS[name]()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def main():
    rounds = [[(own(words, "on"), peer(name) if name else 0) for words, name in ROWS] for _ in range(ROUNDS)]
    medians = np.median(rounds, axis=0)
    print(f"{'ms a frame':<20}{'lanes':>8}{'without':>9}  {'peer':<16}{'its time':>8}{'ratio':>7}")
    for (words, name), (time_in_lanes, other) in zip(ROWS, medians):
        other = other or medians[0][0]
        print(f"{Path(words[0]).stem:<20}{time_in_lanes:8.1f}{own(words, 'off'):9.1f}  {name or 'vignette':<16}"
              f"{other:8.1f}{time_in_lanes / other:7.2f}")


if __name__ == "__main__":
    main()
