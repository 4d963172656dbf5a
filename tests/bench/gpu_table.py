#!/usr/bin/env python3
"""Times effects at UHD on an NVIDIA GPU, beside NPP, CuPy and the device's own copies. Usage: gpu_table.py HOST_SIM

Each row is followed by the times of its launches, which are waited for one by one and so add up to more.
"""
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import cupy
import numpy
from cupyx.scipy import ndimage

import npp

WIDTH, HEIGHT = 3840, 2160
HALVE = "resize --set width=1920 --set height=1080"


def milliseconds(work: npp.Work) -> float:
    rounds = []
    for _ in range(6):
        start = time.perf_counter()
        for _ in range(20):
            work()
        cupy.cuda.Device().synchronize()
        rounds.append((time.perf_counter() - start) * 50)
    return float(numpy.median(rounds[1:]))


def bench(words: list[str], name: str) -> Any:
    command = [sys.argv[1], "bench", *words, "--format", name, "--seconds", "0.1", "--json", "-"]
    return json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))


def show(label: str, result: Any, peers: dict[str, npp.Work]) -> None:
    times = {who: milliseconds(work) for who, work in peers.items()} or {result["ceiling"]: result["ceiling_ms"]}
    print(f"{label:<44}{result['format']:<9}{result['ms']:7.3f} ms",
          *(f"| {who} {ms:.3f}, x{result['ms'] / ms:.2f}" for who, ms in times.items()), flush=True)
    if len(result["passes"]) > 1:
        print("   ", ", ".join(f"{each['name']} {each['ms']:.3f}" for each in result["passes"]))


def row(chain: str, name: str, **peers: npp.Work) -> None:
    show(chain, bench([*chain.split(), "--on-device"], name)["results"][0], peers)


def rendered(chain: str, name: str, source: cupy.ndarray) -> cupy.ndarray:
    command = [sys.argv[1], "render", *chain.split(), "--size", "uhd", "--format", name, "-q", "-i", "-", "-o", "-"]
    return cupy.asarray(numpy.frombuffer(subprocess.check_output(command, input=source.get().tobytes()), source.dtype))


def cupy_blur(source: cupy.ndarray, target: cupy.ndarray, sigma: int) -> npp.Work:
    return lambda: ndimage.gaussian_filter(source, (sigma, sigma, 0), output=target, mode="nearest", truncate=3)


def blur_row(name: str, source: cupy.ndarray, sigma: int) -> None:
    """All three take 6 sigma + 1 taps and repeat the edge."""
    chain = f"gaussian_blur --set sigma={sigma}"
    exact, by_npp, by_cupy = cupy.empty(source.shape), cupy.empty_like(source), cupy.empty_like(source)
    cupy_blur(source.astype(numpy.float64), exact, sigma)()
    row(chain, name, NPP=npp.blur(source, by_npp, sigma), CuPy=cupy_blur(source, by_cupy, sigma))
    code = 1 if name == "rgba8" else 255
    print("    largest error against float64, in 8-bit codes:", *(
        f"{who} {float(abs(got.ravel() - exact.ravel()).max()) * code:.2g}"
        for who, got in (("Framegate", rendered(chain, name, source)), ("NPP", by_npp), ("CuPy", by_cupy))))


def aliasing() -> None:
    """Stripes of 0.4 cycles to a pixel cannot be shown at half the size, and should become grey."""
    stripes = cupy.full((HEIGHT, WIDTH, 4), 1, numpy.float32)
    stripes[..., 0] = 0.5 + 0.5 * cupy.sin(0.8 * numpy.pi * cupy.arange(WIDTH))
    by_npp = cupy.empty((HEIGHT // 2, WIDTH // 2, 4), numpy.float32)
    npp.resize(stripes, by_npp)()
    own = rendered(HALVE, "rgba32f", stripes).reshape(by_npp.shape)
    print("    share of fine stripes that is left:", *(
        f"{who} {float(got[:, 8:-8, 0].std() / stripes[..., 0].std()):.3f}"
        for who, got in (("Framegate", own), ("NPP", by_npp))))


def main() -> None:
    noise = cupy.random.RandomState(1).randint(0, 256, (HEIGHT, WIDTH, 4)).astype(numpy.uint8)
    noise[..., 3] = 255  # The peers know nothing of straight alpha. Framegate converts it all the same.
    frames = {"rgba8": noise, "rgba32f": (noise / 255).astype(numpy.float32)}
    plain = bench(["vignette"], "rgba8")
    print(plain["device"])
    for result in plain["results"]:
        show(f"vignette, {result['frames']}", result, {})
    row("color_grade gaussian_blur vignette", "yuv420p")
    row("color_grade", "nv12")
    for name, source in frames.items():
        row("auto_levels", name)
        row(HALVE, name, NPP=npp.resize(source, source[::2, ::2].copy()))
        for sigma in (2, 8):
            blur_row(name, source, sigma)
    aliasing()
    row("bilateral", "rgba8", NPP=npp.bilateral(noise, 1.5, 0.1))
    for chain in ("temporal_denoise", "glow", "gaussian_blur --set sigma=32", "gaussian_blur --set sigma=128"):
        row(chain, "rgba8")
    for scale in (1, 0.4):
        row(f"transform --set rotation=20 --set scale={scale}", "rgba8", NPP=npp.turn(noise, 20, scale))
    tiled = [str(Path(__file__).parents[1] / "data/cases/tiled_blur.cl"), "--checks", "bounds", "--against-off"]
    show("tiled_blur.cl under bounds", bench(tiled, "rgba32f")["results"][0], {})


if __name__ == "__main__":
    main()
