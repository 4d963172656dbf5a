#!/usr/bin/env python3
"""Times gaussian_blur at UHD beside NPP and CuPy, with frames on an NVIDIA GPU.

Usage: gpu_peers.py HOST_SIM
All three take 6 sigma + 1 taps and repeat the edge. The error is the largest, in 8-bit codes, against float64.
"""
import ctypes
import glob
import json
import os
import subprocess
import sys
import time

import cupy
import numpy
from cupyx.scipy import ndimage

WIDTH, HEIGHT = 3840, 2160


class Pair(ctypes.Structure):
    _fields_ = [("x", ctypes.c_int), ("y", ctypes.c_int)]


class Stream(ctypes.Structure):
    _fields_ = [("stream", ctypes.c_void_p), ("device", ctypes.c_int), ("processors", ctypes.c_int),
                ("processor_threads", ctypes.c_int), ("block_threads", ctypes.c_int),
                ("shared_bytes", ctypes.c_size_t), ("major", ctypes.c_int), ("minor", ctypes.c_int),
                ("flags", ctypes.c_uint), ("reserved", ctypes.c_int)]


def npp_blur(source, target, sigma):
    folder = os.environ.get("CUDA_HOME", "/usr/local/cuda")
    library = ctypes.CDLL(sorted(glob.glob(folder + "/lib64/libnppif.so*"))[0])
    depth = "8u" if source.dtype == numpy.uint8 else "32f"
    function = getattr(library, f"nppiFilterGaussAdvancedBorder_{depth}_C4R_Ctx")
    taps = cupy.exp(-cupy.arange(-3 * sigma, 3 * sigma + 1) ** 2 / (2 * sigma ** 2))
    taps = (taps / taps.sum()).astype(numpy.float32)
    gpu = cupy.cuda.runtime.getDeviceProperties(0)
    stream = Stream(None, 0, gpu["multiProcessorCount"], gpu["maxThreadsPerMultiProcessor"],
                    gpu["maxThreadsPerBlock"], gpu["sharedMemPerBlock"], gpu["major"], gpu["minor"], 0, 0)
    size, pitch, replicate = Pair(WIDTH, HEIGHT), source.strides[0], 2

    def run():
        status = function(ctypes.c_void_p(source.data.ptr), pitch, size, Pair(0, 0), ctypes.c_void_p(target.data.ptr),
                          pitch, size, len(taps), ctypes.c_void_p(taps.data.ptr), replicate, stream)
        assert status == 0, status
    return run


def cupy_blur(source, target, sigma):
    return lambda: ndimage.gaussian_filter(source, (sigma, sigma, 0), output=target, mode="nearest", truncate=3)


def milliseconds(run):
    rounds = []
    for _ in range(6):
        start = time.perf_counter()
        for _ in range(20):
            run()
        cupy.cuda.Device().synchronize()
        rounds.append((time.perf_counter() - start) * 50)
    return numpy.median(rounds[1:])


def main(host_sim):
    noise = cupy.random.RandomState(1).randint(0, 256, (HEIGHT, WIDTH, 4)).astype(numpy.uint8)
    noise[..., 3] = 255  # The peers know nothing of straight alpha. Framegate converts it all the same.
    for name, source, code in (("rgba8", noise, 1), ("rgba32f", (noise / 255).astype(numpy.float32), 255)):
        for sigma in (2, 8):
            exact = cupy.empty(source.shape)
            cupy_blur(source.astype(numpy.float64), exact, sigma)()
            chain = ["gaussian_blur", "--set", f"sigma={sigma}", "--size", f"{WIDTH}x{HEIGHT}", "--format", name]
            bench = json.loads(subprocess.check_output([host_sim, "bench", *chain, "--seconds", "0.2", "--json", "-"],
                                                       stderr=subprocess.DEVNULL))
            raw = subprocess.check_output([host_sim, "render", *chain, "-q", "-i", "-", "-o", "-"],
                                          input=source.get().tobytes())
            rows = {"Framegate": (bench["results"][0]["ms"], cupy.asarray(numpy.frombuffer(raw, source.dtype)))}
            for peer, blur in (("NPP", npp_blur), ("CuPy", cupy_blur)):
                target = cupy.zeros_like(source)
                rows[peer] = (milliseconds(blur(source, target, sigma)), target)
            print(bench["device"], name, "sigma", sigma, *(
                f"| {who} {ms:.3f} ms, error {float(abs(got.ravel() - exact.ravel()).max()) * code:.2g}"
                for who, (ms, got) in rows.items()),
                f"| x{min(rows['NPP'][0], rows['CuPy'][0]) / rows['Framegate'][0]:.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
