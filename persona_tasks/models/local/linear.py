"""Run float32 linear layers on an x86 CPU with faster kernels, which torch ships but does not use for them.

torch's default, MKL, is slow on AMD processors with AVX-512, so we use oneDNN. Without AVX-512, MKL is the faster on
many rows. A decoding step has few rows, and its time goes to reading the weights. Most checkpoints have only 16 bits,
so there FBGEMM reads half as much, and still computes in float32.
"""

import platform
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from typing import Any
from weakref import WeakKeyDictionary

import psutil
import torch

FEW_ROWS = 64
FREE_SHARE = 1 / 3
"""The share of the machine's memory that must be free for a layer to get a 16-bit copy."""

_HAS_AVX512 = torch.backends.cpu.get_cpu_capability() == "AVX512"
_copies: WeakKeyDictionary[Any, tuple[float, Any]] = WeakKeyDictionary()
"""For each layer, the sum of its weights when it was copied, and the copy."""


def speed_up(model: Any) -> list[Any]:
    """Change the layers of a model that will not be trained, and return them."""
    usable = model.device.type == "cpu" and not torch.is_autocast_enabled("cpu") and _works(_by_onednn)
    layers = [layer for layer in model.modules() if _is_plain_linear(layer)] if usable else []
    copies = _copies_of(layers)
    for layer in layers:
        layer.forward = partial(_linear, weight=layer.weight, bias=layer.bias, copy=copies.get(layer))
    return layers


@contextmanager
def fast_linear_layers(model: Any) -> Iterator[None]:
    """Change the layers for a while, since the model is the user's."""
    layers = speed_up(model)
    try:
        yield
    finally:
        for layer in layers:
            del layer.forward


def _is_plain_linear(layer: Any) -> bool:
    """Return whether a layer is float32 on the CPU, and not quantised, sharded or wrapped by accelerate's hooks."""
    if type(layer) is not torch.nn.Linear or "forward" in vars(layer):
        return False
    return type(layer.weight) is torch.nn.Parameter and layer.weight.dtype == torch.float32 and layer.weight.is_cpu


@torch.no_grad()
def _copies_of(layers: list[Any]) -> dict[Any, Any]:
    """Return the layers' weights in 16 bits, where that loses nothing. The user may change them between calls."""
    totals = {
        each: float(each.weight.sum()) for each in layers if _fits_16_bits(each.weight[:1]) and _works(_by_fbgemm)
    }
    changed = [each for each, total in totals.items() if each not in _copies or _copies[each][0] != total]
    changed.sort(key=lambda each: -each.weight.numel())
    weights = (each.weight.detach() if _fits_16_bits(each.weight) else None for each in changed)
    with ThreadPoolExecutor(torch.get_num_threads()) as threads:  # FBGEMM packs a layer on one core
        for layer, copy in zip(changed, threads.map(_packed, weights), strict=True):
            _copies[layer] = totals[layer], copy
    return {each: _copies[each][1] for each in totals}


def _packed(weight: torch.Tensor | None) -> Any:
    memory = psutil.virtual_memory()
    if weight is None or memory.available <= FREE_SHARE * memory.total:
        return None
    return torch.ops.quantized.linear_prepack_fp16(weight, None)


def _fits_16_bits(weight: torch.Tensor) -> bool:
    """Return whether float16 changes the weights by less than float32's rounding, as it may bfloat16's tiniest."""
    parts = torch.split(weight, 64)  # each stays in the processor's cache
    return all((each - each.half().float()).norm() <= 2**-24 * each.norm() for each in parts)


def _linear(input: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None, copy: Any) -> Any:
    rows = input.shape[:-1].numel()
    if rows == 0 or (rows > FEW_ROWS and not _HAS_AVX512):
        return torch.nn.functional.linear(input, weight, bias)
    if copy is None or input.dim() < 2 or rows > FEW_ROWS:
        return torch.ops.mkldnn._linear_pointwise(input, weight, bias, "none", [], "")
    output = torch.ops.quantized.linear_dynamic_fp16(input, copy)
    return output if bias is None else output.add_(bias)


def _by_onednn(rows: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor) -> Any:
    return _linear(rows, weight, bias, None)


def _by_fbgemm(rows: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor) -> Any:
    return _linear(rows, weight, bias, torch.ops.quantized.linear_prepack_fp16(weight, None))


@cache
def _works(kernel: Callable[..., Any]) -> bool:
    """Try a kernel. Neither is a public interface of torch, so a release may change them."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return False
    # Rows that float16 would round show that the arithmetic has 32 bits.
    rows, weight = torch.arange(4097.0, 4121).reshape(2, 3, 4).transpose(0, 1), torch.arange(20.0).reshape(5, 4)
    try:
        return torch.equal(kernel(rows, weight, weight[:, 0].clone()), rows @ weight.T + weight[:, 0])
    except (AttributeError, NotImplementedError, RuntimeError):
        return False
