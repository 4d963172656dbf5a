"""NVIDIA's NPP on CuPy arrays of rows, columns and channels. Each function returns one that does the work."""
import ctypes
import glob
import math
import os
from typing import Any, Callable

import cupy

Work = Callable[[], None]
REPLICATE, LINEAR, LANCZOS = 2, 2, 16


class Pair(ctypes.Structure):
    _fields_ = [("x", ctypes.c_int), ("y", ctypes.c_int)]


class Rect(ctypes.Structure):
    _fields_ = [("corner", Pair), ("size", Pair)]


class Stream(ctypes.Structure):
    _fields_ = [("stream", ctypes.c_void_p), ("device", ctypes.c_int), ("processors", ctypes.c_int),
                ("processor_threads", ctypes.c_int), ("block_threads", ctypes.c_int),
                ("shared_bytes", ctypes.c_size_t), ("major", ctypes.c_int), ("minor", ctypes.c_int),
                ("flags", ctypes.c_uint), ("reserved", ctypes.c_int)]


def size(picture: cupy.ndarray) -> Pair:
    return Pair(picture.shape[1], picture.shape[0])


def whole(picture: cupy.ndarray) -> Rect:
    return Rect(Pair(0, 0), size(picture))


def call(library: str, name: str, source: cupy.ndarray, *rest: Any) -> Work:
    folder = os.environ.get("CUDA_HOME", "/usr/local/cuda")
    loaded = ctypes.CDLL(sorted(glob.glob(f"{folder}/lib64/libnpp{library}.so*"))[0])
    function = getattr(loaded, f"nppi{name}_{'8u' if source.itemsize == 1 else '32f'}_C{source.shape[2]}R_Ctx")
    gpu = cupy.cuda.runtime.getDeviceProperties(0)
    stream = Stream(None, 0, gpu["multiProcessorCount"], gpu["maxThreadsPerMultiProcessor"],
                    gpu["maxThreadsPerBlock"], gpu["sharedMemPerBlock"], gpu["major"], gpu["minor"], 0, 0)

    def work() -> None:
        status = function(*(ctypes.c_void_p(each.data.ptr) if isinstance(each, cupy.ndarray) else each
                            for each in (source, *rest)), stream)
        assert status == 0, status
    return work


def blur(source: cupy.ndarray, target: cupy.ndarray, sigma: int) -> Work:
    taps = cupy.exp(-cupy.arange(-3 * sigma, 3 * sigma + 1) ** 2 / (2 * sigma ** 2))
    return call("if", "FilterGaussAdvancedBorder", source, source.strides[0], size(source), Pair(0, 0), target,
                target.strides[0], size(target), len(taps), (taps / taps.sum()).astype(cupy.float32), REPLICATE)


def bilateral(source: cupy.ndarray, sigma: float, tolerance: float) -> Work:
    """It takes three channels."""
    rgb = source[..., :3].copy()
    return call("if", "FilterBilateralGaussBorder", rgb, rgb.strides[0], size(rgb), Pair(0, 0), cupy.empty_like(rgb),
                rgb.strides[0], size(rgb), math.ceil(2 * sigma), 1, ctypes.c_float((255 * tolerance) ** 2),
                ctypes.c_float(sigma ** 2), REPLICATE)


def turn(source: cupy.ndarray, degrees: float, scale: float) -> Work:
    """About the centre, with one bilinear sample. It leaves what is uncovered as it was."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    x, y = source.shape[1] / 2, source.shape[0] / 2
    matrix = (ctypes.c_double * 6)(cos, -sin, x - cos * x + sin * y, sin, cos, y - sin * x - cos * y)
    return call("ig", "WarpAffine", source, size(source), source.strides[0], whole(source), cupy.empty_like(source),
                source.strides[0], whole(source), matrix, LINEAR)


def resize(source: cupy.ndarray, target: cupy.ndarray) -> Work:
    return call("ig", "Resize", source, source.strides[0], size(source), whole(source), target, target.strides[0],
                size(target), whole(target), LANCZOS)
